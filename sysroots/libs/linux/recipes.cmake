ferry_recipe(linux/headers SOURCES linux=LINUX_arm64)
