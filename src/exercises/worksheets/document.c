#include "exercises/worksheets/document.h"

#include "base/memory.h"

struct block *document_add(struct document *document, enum block_kind kind) {
    ARRAY_PUSH(document, (struct block){.kind = kind});
    return &document->items[document->count - 1];
}

void document_add_text(struct document *document, enum block_kind kind, const char *text) {
    block_add(document_add(document, kind), text);
}

void block_add(struct block *block, const char *text) {
    ARRAY_PUSH(&block->texts, memory_copy_text(text));
}

void document_free(struct document *document) {
    for (size_t i = 0; i < document->count; i++) {
        struct block *block = &document->items[i];
        for (size_t j = 0; j < block->texts.count; j++) {
            free(block->texts.items[j]);
        }
        ARRAY_FREE(&block->texts);
        ARRAY_FREE(&block->columns);
        figure_free(&block->figure);
    }
    ARRAY_FREE(document);
}
