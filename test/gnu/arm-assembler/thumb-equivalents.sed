# Gives one spelling to disassembled instructions that have the same effect, on the flags too.
s/\t/ /g
s/\.[nw] / /g
s/(adds?|subs?)([a-z]*) (r[0-9]+|sp), \3, #/\1\2 \3, #/g
s/ +;/;/g
s/negs (r[0-9]), (r[0-9])/rsbs \1, \2, #0/g
# The padding ahead of a literal.
s/ movs r0, r0;( \.word)/\1/
