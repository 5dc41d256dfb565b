// Debian's luaconf.h includes this file, which its packaging generates, for a module search path.
#define DEB_HOST_MULTIARCH "none"
