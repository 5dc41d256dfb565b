# Gives one spelling to disassembled instructions that have the same effect, on the flags too.
s/\t/ /g
s/\.[nw] / /g
s/(adds?|subs?)([a-z]*) (r[0-9]+|sp), \3, #/\1\2 \3, #/g
