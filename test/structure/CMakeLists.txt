ferry_test(rules.sh ARGS "${PROJECT_SOURCE_DIR}")
ferry_test(packages.sh ARGS "${PROJECT_SOURCE_DIR}")
ferry_test(checks.sh)
