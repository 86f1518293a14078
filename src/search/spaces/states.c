#include "search/spaces/states.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    WORD = sizeof(uint64_t),
    FEWEST_STATES = 64
};

struct states astar_states_empty(size_t size) {
    return (struct states){.size = size, .free = ASTAR_NO_NODE};
}

void astar_states_free(struct states *states) {
    free(states->bytes);
    free(states->next);
    free(states->buckets);
}

void astar_states_clear(struct states *states) {
    memset(states->buckets, 0xFF, sizeof *states->buckets << states->bucket_bits);
    states->free = ASTAR_NO_NODE;
    states->used = 0;
    states->count = 0;
}

static inline uint64_t word_at(const uint8_t *bytes) {
    uint64_t word = 0;
    memcpy(&word, bytes, WORD);
    return word;
}

/* Multiplying carries every bit upward, so the top bits choose the bucket. */
static inline astar_node *bucket_of(const struct states *states, const uint8_t *state) {
    const uint64_t odd = UINT64_C(0x9E3779B97F4A7C15);
    uint64_t hash = 0;
    size_t at = 0;
    for (; at + WORD <= states->size; at += WORD) {
        hash = (hash ^ word_at(state + at)) * odd;
        hash ^= hash >> 32;
    }
    for (; at < states->size; at++) {
        hash = (hash ^ state[at]) * odd;
    }
    return &states->buckets[hash * odd >> (64 - states->bucket_bits)];
}

/* For a few words, this is quicker than a call of memcmp. */
static inline bool are_equal(const uint8_t *a, const uint8_t *b, size_t size) {
    uint64_t difference = 0;
    size_t at = 0;
    for (; at + WORD <= size; at += WORD) {
        difference |= word_at(a + at) ^ word_at(b + at);
    }
    return difference == 0 && (at == size || memcmp(a + at, b + at, size - at) == 0);
}

static inline astar_node find_from(const struct states *states, astar_node node,
                                   const void *state) {
    while (node != ASTAR_NO_NODE && !are_equal(state_at(states, node), state, states->size)) {
        node = states->next[node];
    }
    return node;
}

static bool spread(struct states *states, int bucket_bits) {
    struct states old = *states;
    astar_node *buckets = malloc(sizeof *buckets << bucket_bits);
    if (buckets == NULL) {
        return false;
    }
    states->buckets = memset(buckets, 0xFF, sizeof *buckets << bucket_bits);
    states->bucket_bits = bucket_bits;
    for (size_t i = 0; old.buckets != NULL && i < (size_t)1 << old.bucket_bits; i++) {
        while (old.buckets[i] != ASTAR_NO_NODE) {
            astar_node node = old.buckets[i];
            astar_node *bucket = bucket_of(states, state_at(states, node));
            old.buckets[i] = states->next[node];
            states->next[node] = *bucket;
            *bucket = node;
        }
    }
    free(old.buckets);
    return true;
}

bool astar_states_resize(struct states *states, size_t capacity) {
    uint8_t *bytes = realloc(states->bytes, capacity * states->size);
    states->bytes = bytes != NULL ? bytes : states->bytes;
    astar_node *next = realloc(states->next, capacity * sizeof *next);
    states->next = next != NULL ? next : states->next;
    int bucket_bits = 64 - __builtin_clzll(capacity);
    if (bytes == NULL || next == NULL ||
        (bucket_bits > states->bucket_bits && !spread(states, bucket_bits))) {
        return false;
    }
    states->capacity = capacity;
    return true;
}

bool astar_states_reserve(struct states *states, size_t more) {
    size_t most = ASTAR_MAX_MEMORY / 4 / (states->size + STATE_OVERHEAD);
    size_t wanted = states->count + more;
    size_t capacity = 2 * wanted + FEWEST_STATES;
    return wanted <= states->capacity ||
           (wanted <= most && astar_states_resize(states, capacity < most ? capacity : most));
}

astar_node astar_states_find(const struct states *states, const void *state) {
    return states->count == 0 ? ASTAR_NO_NODE : find_from(states, *bucket_of(states, state), state);
}

astar_node astar_states_add(struct states *states, const void *state) {
    astar_node *bucket = bucket_of(states, state);
    astar_node node = find_from(states, *bucket, state);
    if (node != ASTAR_NO_NODE) {
        return node;
    }
    assert(states->count < states->capacity);
    if (states->free != ASTAR_NO_NODE) {
        node = states->free;
        states->free = states->next[node];
    } else {
        node = (astar_node)states->used++;
    }
    memcpy(states->bytes + node * states->size, state, states->size);
    states->next[node] = *bucket;
    *bucket = node;
    states->count++;
    return node;
}

void astar_states_remove(struct states *states, astar_node node) {
    astar_node *link = bucket_of(states, state_at(states, node));
    while (*link != node) {
        link = &states->next[*link];
    }
    *link = states->next[node];
    states->next[node] = states->free;
    states->free = node;
    states->count--;
}
