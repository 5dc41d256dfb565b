# shellcheck shell=bash
cp -R "$HERE/../bare-metal/firmware/." .
