#include "counters.h"

/// Each line of /proc/net/dev is a name, a colon, and eight columns for each direction.
static const struct Counter {
  const char *name;
  int column;
} counters[] = {
    {"receive_bytes", 0},  {"receive_packets", 1},  {"receive_errors", 2},
    {"transmit_bytes", 8}, {"transmit_packets", 9}, {"transmit_errors", 10},
};

static bool readColumn(const char *numbers, int column, unsigned long long *value) {
  for (int i = 0, length; i <= column; ++i, numbers += length)
    if (sscanf(numbers, "%llu%n", value, &length) != 1)
      return false;
  return true;
}

static void printLabel(FILE *output, const char *text) {
  for (; *text; ++text) {
    if (*text == '"' || *text == '\\')
      fputc('\\', output);
    fputc(*text, output);
  }
}

static void printCounter(FILE *output, FILE *table, const struct Counter *counter) {
  fprintf(output, "# TYPE network_%s_total counter\n", counter->name);
  char line[512];
  while (fgets(line, sizeof line, table)) {
    char device[32];
    int length = 0;
    unsigned long long value;
    sscanf(line, " %31[^:]:%n", device, &length);
    if (length == 0 || !readColumn(line + length, counter->column, &value))
      continue;
    fprintf(output, "network_%s_total{device=\"", counter->name);
    printLabel(output, device);
    fprintf(output, "\"} %llu\n", value);
  }
}

bool printCounters(FILE *output, const char *path) {
  FILE *table = fopen(path, "r");
  if (!table)
    return false;
  // Prometheus wants the lines of one counter together.
  for (size_t i = 0; i < sizeof counters / sizeof *counters; ++i) {
    rewind(table);
    printCounter(output, table, &counters[i]);
  }
  fclose(table);
  return true;
}
