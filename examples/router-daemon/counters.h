#pragma once

#include <stdbool.h>
#include <stdio.h>

/// Reads a file in the format of /proc/net/dev and prints it in Prometheus's text format.
/// Returns false, with errno set, if the file cannot be opened.
bool printCounters(FILE *output, const char *path);
