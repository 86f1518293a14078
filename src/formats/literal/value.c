/* Looking at values that have been parsed. */
#include "formats/literal/literal.h"

#include "formats/literal/token.h"

#include <string.h>

const struct literal *literal_first(const struct literal *parent) {
    return parent->size > 1 ? parent + 1 : NULL;
}

const struct literal *literal_next(const struct literal *parent, const struct literal *child) {
    return child + child->size < parent + parent->size ? child + child->size : NULL;
}

size_t literal_count(const struct literal *parent) {
    size_t count = 0;
    for (const struct literal *at = parent + 1; at < parent + parent->size; at += at->size) {
        count++;
    }
    return count;
}

bool literal_is_name(const struct literal *value) {
    return value->kind == LITERAL_STRING || value->kind == LITERAL_NUMBER;
}

bool literal_is_point(const struct literal *value) {
    return value->kind == LITERAL_LIST && value->size == 3 && value[1].kind == LITERAL_NUMBER &&
           value[2].kind == LITERAL_NUMBER;
}

bool literal_is_true(const struct literals *document, const struct literal *value) {
    return value->kind == LITERAL_BOOLEAN &&
           strchr("Tt", document->source->text[value->offset]) != NULL;
}

struct place literal_place(const struct literals *document, const struct literal *value) {
    return (struct place){document->source->name, value->line};
}

const char *literal_text(struct literals *document, const struct literal *value) {
    const char *text = document->source->text + value->offset;
    struct buffer *out = &document->scratch;
    buffer_truncate(out, 0);
    if (value->kind == LITERAL_STRING && !value->is_keyword) {
        token_add_string(out, text);
    } else if (value->kind == LITERAL_NUMBER) {
        for (const char *end = text + token_number_length(text); text < end; text++) {
            buffer_add_span(out, text, *text != '_');
        }
    } else if (value->kind == LITERAL_INFINITY) {
        return "inf";
    } else if (value->kind == LITERAL_LIST || value->kind == LITERAL_DICT) {
        return value->kind == LITERAL_LIST ? "[...]" : "{...}";
    } else {
        buffer_add_span(out, text, token_name_length(text));
    }
    return buffer_text(out);
}

void literals_free(struct literals *document) {
    ARRAY_FREE(document);
    ARRAY_FREE(&document->scratch);
}
