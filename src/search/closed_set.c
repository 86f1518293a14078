#include "search/closed_set.h"

#include <stdlib.h>

bool astar_closed_resize(struct closed_set *closed, size_t node_count) {
    /* With twice the room, a squeeze frees half the list, so its cost per node is constant. */
    astar_entry *list = realloc(closed->list, 2 * node_count * sizeof *list);
    if (list != NULL) {
        closed->list = list;
        closed->capacity = 2 * node_count;
    }
    return list != NULL;
}

void astar_closed_free(struct closed_set *closed) {
    free(closed->list);
}

static void append(struct closed_set *closed, astar_entry entry) {
    if (closed->place != NULL) {
        closed->place[entry] = (uint32_t)closed->length;
    }
    closed->list[closed->length++] = entry;
}

static void squeeze(struct closed_set *closed) {
    closed->length = 0;
    for (size_t i = 0; i < closed->capacity; i++) {
        if (closed->list[i] != ASTAR_NO_ENTRY) {
            append(closed, closed->list[i]);
        }
    }
}

void astar_closed_add(struct closed_set *closed, astar_entry entry) {
    if (closed->length == closed->capacity) {
        squeeze(closed);
    }
    append(closed, entry);
    closed->count++;
}

void astar_closed_remove(struct closed_set *closed, astar_entry entry) {
    closed->list[closed->place[entry]] = ASTAR_NO_ENTRY;
    closed->count--;
    closed->reopened++;
}
