ferry_test(layout.sh)
