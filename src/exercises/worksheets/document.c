#include "exercises/worksheets/document.h"

#include "base/memory.h"

struct part *document_add(struct document *document, enum part_kind kind) {
    ARRAY_PUSH(document, (struct part){.kind = kind});
    return &document->items[document->count - 1];
}

void document_add_text(struct document *document, enum part_kind kind, const char *text) {
    part_add(document_add(document, kind), text);
}

void part_add(struct part *part, const char *text) {
    ARRAY_PUSH(&part->texts, memory_copy_text(text));
}

void document_free(struct document *document) {
    for (size_t i = 0; i < document->count; i++) {
        struct part *part = &document->items[i];
        for (size_t j = 0; j < part->texts.count; j++) {
            free(part->texts.items[j]);
        }
        ARRAY_FREE(&part->texts);
        ARRAY_FREE(&part->columns);
        figure_free(&part->figure);
    }
    ARRAY_FREE(document);
}

void part_write(const struct part *part, struct text_markup markup,
                void (*escape)(struct buffer *out, const char *text), struct buffer *out) {
    for (size_t i = 0; i < part->texts.count; i++) {
        buffer_add(out, i == 0 ? markup.before_first : markup.before_other);
        escape(out, part->texts.items[i]);
        buffer_add(out, i == 0 ? markup.after_first : markup.after_other);
    }
    buffer_add(out, markup.end);
}
