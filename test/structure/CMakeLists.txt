ferry_test(rules.sh ARGS "${PROJECT_SOURCE_DIR}")
