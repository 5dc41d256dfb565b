# shellcheck shell=bash
printf '.globl start\nstart:\n.word DEBUG\n' >start.s
echo picture >logo.png
