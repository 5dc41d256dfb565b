# shellcheck shell=bash
# What rsync would bring from a device.
mkdir -p root/usr
cp -RL "$TREE/arm-linux-gnueabihf"/{lib,include} root/usr
ln -s usr/lib root/lib
