// Serves the traffic counters of each network interface over HTTP, one client at a time.
#include "counters.h"

#include <err.h>
#include <netdb.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

enum { secondsPerClient = 3 };

static volatile sig_atomic_t client = -1;

static void dropClient(int number) {
  (void)number;
  shutdown(client, SHUT_RDWR);
}

static int listenOn(const char *address, const char *port) {
  struct addrinfo hints = {.ai_flags = AI_NUMERICHOST, .ai_socktype = SOCK_STREAM}, *found;
  int error = getaddrinfo(address, port, &hints, &found);
  if (error)
    errx(1, "%s port %s: %s", address, port, gai_strerror(error));

  int listener = socket(found->ai_family, found->ai_socktype, 0);
  if (listener < 0 || setsockopt(listener, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) ||
      bind(listener, found->ai_addr, found->ai_addrlen) || listen(listener, 8))
    err(1, "cannot listen on %s port %s", address, port);
  freeaddrinfo(found);
  return listener;
}

/// Reads up to the empty line that ends the headers.
static bool readRequest(char *request, size_t size) {
  size_t length = 0;
  do {
    ssize_t count = read(client, request + length, size - 1 - length);
    if (count <= 0)
      return false;
    length += count;
    request[length] = '\0';
  } while (!strstr(request, "\r\n\r\n"));
  return true;
}

static void respond(const char *status, const char *body) {
  dprintf(client,
          "HTTP/1.0 %s\r\nContent-Type: text/plain; version=0.0.4\r\nContent-Length: %zu\r\n\r\n%s",
          status, strlen(body), body);
}

static void serveClient(const char *path) {
  static const char wanted[] = "GET /metrics ";
  char request[4096];
  if (!readRequest(request, sizeof request))
    return;
  if (strncmp(request, wanted, strlen(wanted)) != 0) {
    respond("404 Not Found", "There is only /metrics.\n");
    return;
  }

  char *body;
  size_t size;
  FILE *output = open_memstream(&body, &size);
  if (!output)
    err(1, "cannot make a response");
  bool printed = printCounters(output, path);
  if (!printed)
    warn("%s", path);
  fclose(output);
  respond(printed ? "200 OK" : "500 Internal Server Error", body);
  free(body);
}

int main(int count, char **arguments) {
  if (count < 3 || count > 4)
    errx(2, "usage: trafficd ADDRESS PORT [FILE]");
  const char *path = count == 4 ? arguments[3] : "/proc/net/dev";
  int listener = listenOn(arguments[1], arguments[2]);
  signal(SIGPIPE, SIG_IGN);
  signal(SIGALRM, dropClient);

  for (;;) {
    client = accept(listener, NULL, NULL);
    if (client < 0) {
      warn("cannot accept a client");
      sleep(1);
      continue;
    }
    alarm(secondsPerClient);
    serveClient(path);
    alarm(0);
    close(client);
  }
}
