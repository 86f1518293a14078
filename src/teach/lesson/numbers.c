/*
 * True claims are no use if the text beside them says something else. So each number in a page's
 * words should be in one of its claims, runs or options. 0, 1 and what is set as code are free.
 */
#include "teach/lesson/verify.h"
#include "text/number.h"

#include <string.h>

enum {
    MOST_ON_A_PAGE = 10
};

static const char digits[] = "0123456789";

struct backing {
    struct buffer numbers; /* each with a space on both sides */
    struct notes *notes;
    size_t noted;
};

/* Moves `text` past its next number, which it returns between spaces. False if there is none. */
static bool next_number(const char **text, struct buffer *number) {
    const char *start = *text + strcspn(*text, digits);
    size_t length = strspn(start, digits);
    if (length > 0 && start[length] == '.' && strspn(start + length + 1, digits) > 0) {
        length += 1 + strspn(start + length + 1, digits);
    }
    *text = start + length;
    buffer_truncate(number, 0);
    buffer_add(number, " ");
    buffer_add_span(number, start, length);
    buffer_add(number, " ");
    return length > 0;
}

static void back_with(struct backing *backing, const char *text) {
    struct buffer number = {0};
    while (next_number(&text, &number)) {
        buffer_add(&backing->numbers, buffer_text(&number));
    }
    ARRAY_FREE(&number);
}

static void back_with_settings(struct backing *backing, const struct settings *settings) {
    for (size_t i = 0; i < settings->count; i++) {
        back_with(backing, settings->items[i].value);
    }
}

static void gather(struct backing *backing, const struct page *page) {
    back_with(backing, "0 1");
    back_with(backing, number_count(page->stage.step).text);
    back_with(backing, page->question.node != NULL ? page->question.node : "");
    back_with_settings(backing, &page->stage.options);
    for (size_t i = 0; i < page->stage.runs.count; i++) {
        back_with_settings(backing, &page->stage.runs.runs[i]);
    }
    for (size_t i = 0; i < page->claims.count; i++) {
        const struct claim *claim = &page->claims.items[i];
        back_with(backing, claim->key);
        back_with(backing, claim->value);
        back_with(backing, claim->run != NULL ? claim->run : "");
        back_with(backing, claim->has_step ? number_count(claim->step).text : "");
    }
}

static void check_words(struct backing *backing, const char *text, struct place place) {
    struct buffer number = {0};
    while (backing->noted < MOST_ON_A_PAGE && next_number(&text, &number)) {
        if (strstr(buffer_text(&backing->numbers), buffer_text(&number)) == NULL) {
            buffer_add(&backing->numbers, buffer_text(&number));
            buffer_truncate(&number, number.count - 1);
            NOTE(backing->notes, place, MSG_LESSON_UNBACKED, {"number", buffer_text(&number) + 1});
            backing->noted++;
        }
    }
    ARRAY_FREE(&number);
}

static void check_prose(struct backing *backing, const struct prose *prose, const char *file) {
    for (size_t i = 0; i < prose->count; i++) {
        const struct text_block *block = &prose->items[i];
        for (size_t run = 0; run < block->runs.count; run++) {
            if (block->runs.items[run].style != TEXT_CODE) {
                check_words(backing, block->runs.items[run].text,
                            (struct place){file, block->line});
            }
        }
    }
}

void page_note_unbacked(const struct lesson *lesson, const struct page *page, struct notes *notes) {
    struct backing backing = {.notes = notes};
    gather(&backing, page);
    check_prose(&backing, &page->text, lesson->source);
    const struct page_question *question = &page->question;
    struct place place = {lesson->source, question->line};
    check_words(&backing, question->kind == QUESTION_CHOICE ? question->prompt : "", place);
    /* A wrong choice may well hold a number that is not true. */
    for (size_t i = 0; i < question->choices.count; i++) {
        const struct choice *choice = &question->choices.items[i];
        check_words(&backing, choice->is_right ? choice->text : "", place);
        check_words(&backing, choice->reason, place);
    }
    check_prose(&backing, &page->afterword, lesson->source);
    ARRAY_FREE(&backing.numbers);
}
