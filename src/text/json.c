#include "text/json.h"

#include "text/escape.h"
#include "text/number.h"

#include <assert.h>

/* Writes what comes before a value, and returns where the value goes. */
static struct buffer *begin_value(struct json *json, const char *key) {
    assert((key != NULL) == (json->depth > 0 && json->closers[json->depth - 1] == '}'));
    buffer_add(json->out, json->needs_comma ? ", " : "");
    json->needs_comma = true;
    if (key != NULL) {
        escape_json(json->out, key);
        buffer_add(json->out, ": ");
    }
    return json->out;
}

static void begin_group(struct json *json, const char *key, const char *brackets) {
    assert(json->depth < sizeof json->closers);
    buffer_add_char(begin_value(json, key), brackets[0]);
    json->closers[json->depth++] = brackets[1];
    json->needs_comma = false;
}

void json_object(struct json *json, const char *key) {
    begin_group(json, key, "{}");
}

void json_array(struct json *json, const char *key) {
    begin_group(json, key, "[]");
}

void json_end(struct json *json) {
    assert(json->depth > 0);
    buffer_add_char(json->out, json->closers[--json->depth]);
    json->needs_comma = json->depth > 0;
    buffer_add(json->out, json->depth > 0 ? "" : "\n");
}

void json_null(struct json *json, const char *key) {
    buffer_add(begin_value(json, key), "null");
}

void json_bool(struct json *json, const char *key, bool value) {
    buffer_add(begin_value(json, key), value ? "true" : "false");
}

void json_count(struct json *json, const char *key, uint64_t count) {
    buffer_add(begin_value(json, key), number_count(count).text);
}

void json_cost(struct json *json, const char *key, astar_cost cost) {
    buffer_add(begin_value(json, key), cost == ASTAR_INFINITY ? "null" : number_exact(cost).text);
}

void json_text(struct json *json, const char *key, const char *text) {
    if (text == NULL) {
        json_null(json, key);
    } else {
        escape_json(begin_value(json, key), text);
    }
}
