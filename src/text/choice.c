#include "text/choice.h"

#include "base/memory.h"
#include "text/suggest.h"

#include <string.h>
#include <strings.h>

struct sentence choice_list(const char *const *choices, const char *separator) {
    struct sentence list = {""};
    for (size_t i = 0; choices[i] != NULL; i++) {
        sentence_add(&list, i > 0 ? separator : "");
        sentence_add(&list, choices[i]);
    }
    return list;
}

size_t choice_find(const char *const *choices, const char *word) {
    size_t index = 0;
    while (choices[index] != NULL && strcasecmp(word, choices[index]) != 0) {
        index++;
    }
    return index;
}

const char *choice_nearest(const char *const *choices, const char *word) {
    struct suggestion suggestion = {.typed = word};
    for (; *choices != NULL; choices++) {
        suggestion_consider(&suggestion, *choices);
    }
    return suggestion.best;
}

bool choice_parse(const char *const *choices, const char *what, const char *word,
                  struct place place, size_t *index, struct diagnostic *error) {
    *index = choice_find(choices, word);
    if (choices[*index] != NULL) {
        return true;
    }
    const char *nearest = choice_nearest(choices, word);
    return FAIL(error, place, nearest != NULL ? MSG_CHOICE_MISTYPED : MSG_CHOICE_UNKNOWN,
                {"what", what}, {"value", word}, {"nearest", nearest},
                {"choices", choice_list(choices, ", ").text});
}

bool choice_parse_list(const char *const *choices, const char *what, const char *list,
                       struct place place, bool *chosen, struct diagnostic *error) {
    bool is_parsed = true;
    do {
        size_t length = strcspn(list, ", ");
        char *word = memory_copy_span(list, length);
        size_t index = 0;
        is_parsed = choice_parse(choices, what, word, place, &index, error);
        chosen[index] |= is_parsed;
        free(word);
        list += length + strspn(list + length, ", ");
    } while (is_parsed && *list != '\0');
    return is_parsed;
}
