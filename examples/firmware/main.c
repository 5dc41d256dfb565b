// A command line on the serial port.
#include "board.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

static void obey(const char *command) {
  uint32_t duration;
  if (strcmp(command, "led") == 0) {
    setLed(!isLedOn());
    printf("The LED is %s.\n", isLedOn() ? "on" : "off");
  } else if (sscanf(command, "sleep %" SCNu32, &duration) == 1) {
    sleepFor(duration);
  } else if (strcmp(command, "uptime") == 0) {
    uint32_t now = milliseconds();
    printf("Up for %" PRIu32 ".%03" PRIu32 " s.\n", now / 1000, now % 1000);
  } else if (strcmp(command, "reset") == 0) {
    resetBoard();
  } else if (*command) {
    puts("Commands: led, sleep MILLISECONDS, uptime, reset");
  }
}

int main(void) {
  startBoard();
  for (;;) {
    char line[64];
    printf("> ");
    fflush(stdout);
    if (!fgets(line, sizeof line, stdin))
      return 0;
    line[strcspn(line, "\n")] = '\0';
    obey(line);
  }
}
