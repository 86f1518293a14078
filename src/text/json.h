/*
 * Writes JSON, and is the only code that places its commas, quotes and braces. Each function adds
 * one value: inside an object under `key`, and elsewhere with a NULL key.
 *
 *     struct json json = {.out = &buffer};
 *     json_object(&json, NULL);
 *     json_count(&json, "steps", 6);
 *     json_end(&json);
 */
#ifndef TEXT_JSON_H
#define TEXT_JSON_H

#include "base/buffer.h"
#include "search/astar.h"

/* `out` may be written out and emptied between any two calls. */
struct json {
    struct buffer *out;
    char closers[8]; /* of the objects and arrays that are open, outermost first */
    size_t depth;
    bool needs_comma;
};

void json_object(struct json *json, const char *key);
void json_array(struct json *json, const char *key);
/* Closes the innermost object or array. The outermost ends its line, and another may follow. */
void json_end(struct json *json);

void json_null(struct json *json, const char *key);
void json_bool(struct json *json, const char *key, bool value);
void json_count(struct json *json, const char *key, uint64_t count);
/* Any number in millionths, exactly. ASTAR_INFINITY is null. */
void json_cost(struct json *json, const char *key, astar_cost cost);
/* NULL is null. */
void json_text(struct json *json, const char *key, const char *text);

#endif
