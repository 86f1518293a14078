/* Handlers only set a flag. The loop acts on it, so that the terminal is always restored. */
#ifndef TUI_TERMINAL_SIGNALS_H
#define TUI_TERMINAL_SIGNALS_H

#include <stdbool.h>

void signals_catch(bool is_on);
/* A signal that has come since the last call, or 0. */
int signals_take(void);
/* Waits for input or a signal, for ever if `seconds` is negative. True if there is input. */
bool signals_wait(int descriptor, double seconds);
/* Stops the process as Ctrl-Z would, and returns when it goes on. */
void signals_stop(void);

#endif
