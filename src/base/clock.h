#ifndef BASE_CLOCK_H
#define BASE_CLOCK_H

/* Seconds from an arbitrary origin: as they pass, and as this process spends them. */
double clock_now(void);
double clock_cpu(void);

#endif
