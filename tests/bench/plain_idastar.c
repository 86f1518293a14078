#include "plain_idastar.h"

#include <stdbool.h>
#include <stdlib.h>

struct plain {
    int tiles[16];
    int distance[16][16]; /* by tile and cell */
    int beside[16][5];    /* by cell; -1 ends a list */
    uint64_t nodes;
};

/* `slack` is the bound less f. A move changes f by 0 or 2. */
static bool descend(struct plain *plain, int blank, int back, int h, int slack) {
    for (const int *to = plain->beside[blank]; h > 0 && *to >= 0; to++) {
        if (*to == back) {
            continue;
        }
        int tile = plain->tiles[*to];
        int change = plain->distance[tile][blank] - plain->distance[tile][*to];
        plain->nodes++;
        if (change + 1 <= slack) {
            plain->tiles[blank] = tile;
            if (descend(plain, *to, blank, h + change, slack - change - 1)) {
                return true;
            }
            plain->tiles[*to] = tile;
        }
    }
    return h == 0;
}

struct plain_result plain_idastar(const uint8_t *tiles) {
    struct plain plain = {.nodes = 0};
    int blank = 0;
    int h = 0;
    for (int cell = 0; cell < 16; cell++) {
        int *to = plain.beside[cell];
        for (int other = 0; other < 16; other++) {
            plain.distance[other][cell] = abs(cell / 4 - other / 4) + abs(cell % 4 - other % 4);
            *to = other;
            to += plain.distance[other][cell] == 1;
        }
        *to = -1;
        plain.tiles[cell] = tiles[cell];
        blank = tiles[cell] == 0 ? cell : blank;
        h += tiles[cell] == 0 ? 0 : plain.distance[tiles[cell]][cell];
    }
    int bound = h;
    while (!descend(&plain, blank, -1, h, bound - h)) {
        bound += 2;
    }
    return (struct plain_result){bound, plain.nodes};
}
