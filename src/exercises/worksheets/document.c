#include "exercises/worksheets/document.h"

struct part *document_add(struct document *document, enum part_kind kind) {
    ARRAY_PUSH(document, (struct part){.kind = kind});
    return &document->items[document->count - 1];
}

struct part *document_add_text(struct document *document, enum part_kind kind, const char *text) {
    struct part *part = document_add(document, kind);
    part_add(part, text);
    return part;
}

void part_add(struct part *part, const char *text) {
    texts_add(&part->texts, text);
}

void part_add_column(struct part *table, struct column column, const char *head) {
    ARRAY_PUSH(&table->columns, column);
    part_add(table, head);
}

void document_free(struct document *document) {
    for (size_t i = 0; i < document->count; i++) {
        struct part *part = &document->items[i];
        texts_free(&part->texts);
        ARRAY_FREE(&part->columns);
        free(part->saved);
        figure_free(&part->figure);
    }
    free(document->answer_file);
    free(document->identity);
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
