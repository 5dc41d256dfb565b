# shellcheck shell=bash
printf '.globl start\nstart:\n.word DEBUG\n' >start.s
echo picture >logo.png
printf '\x00\xbf\x70\x47' >app.bin
