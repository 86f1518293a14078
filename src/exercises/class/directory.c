#include "exercises/class/directory.h"

#include "base/memory.h"
#include "text/unicode.h"

#include <string.h>
#include <unicase.h>
#include <unictype.h>

enum {
    MOST_WORDS = 8, /* in a name or an ID */
    FEWEST_DIGITS = 4
};

/* A word is a run of ideographs, or of other letters and digits. */
struct name_words {
    struct buffer letters;
    ARRAY_OF(size_t); /* where each word starts among the letters */
};

static struct name_words words_of(const char *text) {
    struct name_words words = {0};
    size_t size = 0;
    char *folded = memory_checked(
        u8_casefold((const uint8_t *)text, strlen(text) + 1, NULL, UNINORM_NFKD, NULL, &size));
    bool is_in_word = false;
    bool was_ideograph = false;
    for (const char *at = folded; *at != '\0'; at += unicode_next(at).size) {
        struct character character = unicode_next(at);
        if (uc_is_general_category(character.code, UC_NON_SPACING_MARK)) {
            continue;
        }
        bool is_letter = character.is_safe && uc_is_alnum(character.code);
        bool is_ideograph = uc_is_property_ideographic(character.code);
        if (is_letter && (!is_in_word || is_ideograph != was_ideograph)) {
            ARRAY_PUSH(&words, words.letters.count);
        }
        buffer_add_span(&words.letters, at, is_letter ? character.size : 0);
        is_in_word = is_letter;
        was_ideograph = is_ideograph;
    }
    free(folded);
    return words;
}

static void name_words_free(struct name_words *words) {
    ARRAY_FREE(&words->letters);
    ARRAY_FREE(words);
}

/* The words from `first` up to `end`, with `gap` between them. The caller frees it. */
static char *join_words(const struct name_words *words, size_t first, size_t end, const char *gap) {
    struct buffer text = {0};
    for (size_t i = first; i < end; i++) {
        size_t stop = i + 1 < words->count ? words->items[i + 1] : words->letters.count;
        buffer_add(&text, i > first ? gap : "");
        buffer_add_span(&text, words->letters.items + words->items[i], stop - words->items[i]);
    }
    return buffer_release(&text);
}

char *directory_letters(const char *text) {
    struct name_words words = words_of(text);
    char *letters = buffer_release(&words.letters);
    name_words_free(&words);
    return letters;
}

/* ---- Spellings ---- */

/* A Chinese name has no spaces, so it may start at any character. */
static void add_name(struct directory *directory, const struct student *student) {
    struct name_words words = words_of(student->name);
    const char *letters = buffer_text(&words.letters);
    size_t word = 0;
    size_t added = 0;
    for (size_t at = 0; letters[at] != '\0' && added < MOST_WORDS;
         at += unicode_next(letters + at).size) {
        bool starts_word = word < words.count && words.items[word] == at;
        word += starts_word;
        if (starts_word || uc_is_property_ideographic(unicode_next(letters + at).code)) {
            struct buffer text = {0};
            buffer_add(&text, letters + at);
            buffer_add_span(&text, letters, at);
            ARRAY_PUSH(directory, (struct spelling){buffer_release(&text), student});
            added++;
        }
    }
    name_words_free(&words);
}

static void add_id(struct directory *directory, const char *id, const struct student *student) {
    struct name_words words = words_of(id);
    if (words.count > 0) {
        ARRAY_PUSH(directory, (struct spelling){join_words(&words, 0, words.count, " "), student});
    }
    name_words_free(&words);
}

static int compare_spellings(const void *a, const void *b) {
    const struct spelling *first = a;
    const struct spelling *second = b;
    int order = strcmp(first->text, second->text);
    return order != 0 ? order
                      : (first->student > second->student) - (first->student < second->student);
}

struct directory directory_new(const struct roster *roster) {
    struct directory directory = {0};
    for (size_t i = 0; i < roster->count; i++) {
        const struct student *student = &roster->items[i];
        add_name(&directory, student);
        add_id(&directory, student->id, student);
        add_id(&directory, student->site_id, student);
    }
    ARRAY_SORT(&directory, compare_spellings);
    return directory;
}

void directory_free(struct directory *directory) {
    for (size_t i = 0; i < directory->count; i++) {
        free(directory->items[i].text);
    }
    ARRAY_FREE(directory);
}

/* ---- Searching ---- */

static struct sighting look_up(const struct directory *directory, const char *text) {
    size_t first = 0;
    size_t end = 0;
    ARRAY_COUNT_WHILE(directory, first, strcmp(directory->items[first].text, text) < 0);
    ARRAY_COUNT_WHILE(directory, end, strcmp(directory->items[end].text, text) <= 0);
    return (struct sighting){end > first ? &directory->items[first] : NULL, end - first};
}

/* The words of a name are run together. Those of an ID are not, or a date might spell one. */
static struct sighting sighting_of(const struct directory *directory,
                                   const struct name_words *words, size_t first, size_t end) {
    char *spaced = join_words(words, first, end, " ");
    char *joined = join_words(words, first, end, "");
    bool is_number = joined[strspn(joined, "0123456789")] == '\0';
    struct sighting sighting = {NULL, 0};
    if (!is_number || strlen(joined) >= FEWEST_DIGITS || end - first == words->count) {
        sighting = look_up(directory, spaced);
    }
    if (sighting.count == 0 && !is_number) {
        sighting = look_up(directory, joined);
    }
    free(spaced);
    free(joined);
    return sighting;
}

/* The longest match wins, so that "Mary Ann Lee" is not "Ann Lee" too. */
void directory_search(const struct directory *directory, const char *text,
                      struct sightings *found) {
    struct name_words words = words_of(text);
    for (size_t first = 0; first < words.count;) {
        size_t end = first + MOST_WORDS < words.count ? first + MOST_WORDS : words.count;
        struct sighting sighting = sighting_of(directory, &words, first, end);
        while (sighting.count == 0 && end > first + 1) {
            sighting = sighting_of(directory, &words, first, --end);
        }
        if (sighting.count > 0) {
            ARRAY_PUSH(found, sighting);
        }
        first = end;
    }
    name_words_free(&words);
}

bool sighting_has(struct sighting sighting, const struct student *student) {
    for (size_t i = 0; i < sighting.count; i++) {
        if (sighting.first[i].student == student) {
            return true;
        }
    }
    return false;
}

static bool is_part_of(const char *part, const char *whole) {
    struct name_words words = words_of(part);
    char *letters = directory_letters(whole);
    bool is_part = true;
    for (size_t i = 0; is_part && i < words.count; i++) {
        char *word = join_words(&words, i, i + 1, "");
        is_part = strstr(letters, word) != NULL;
        free(word);
    }
    free(letters);
    name_words_free(&words);
    return is_part;
}

bool names_agree(const char *first, const char *second) {
    return is_part_of(first, second) || is_part_of(second, first);
}
