// The little of a C library that the harness needs, so that it runs on ABIs that have no libraries.
#pragma once

// The program starts here, and exits with the result.
int run_program(void);

void print(const char *text);

// Whether `check` returns true, and does not crash, in a process of its own.
int holds_in_child(int (*check)(void));
