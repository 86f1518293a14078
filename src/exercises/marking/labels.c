#include "exercises/marking/labels.h"

#include "base/memory.h"

#include <ctype.h>
#include <string.h>
#include <unictype.h>

/* Where one begins another, the longer is first. */
static const char *const separators[] = {
    "-->",     "->", "==>", "=>", "-", ">",  "–",  "—",  "→",  "⇒",  "⟶",  "⟹", "➔", "➜",
    "➡\ufe0f", "➡",  "－",  "＞", ",", ";",  "|",  "(",  ")",  "[",  "]",  "{", "}", "\"",
    "'",       "“",  "”",   "‘",  "’", "，", "、", "；", "。", "（", "）", "•",
};

static size_t space_size(const char *text) {
    struct character character = unicode_next(text);
    return *text != '\0' && uc_is_property_white_space(character.code) ? character.size : 0;
}

size_t breaks_separator_size(const char *text) {
    for (size_t i = 0; i < COUNT_OF(separators); i++) {
        if (*text == separators[i][0] && strncmp(text, separators[i], strlen(separators[i])) == 0) {
            return strlen(separators[i]);
        }
    }
    /* A period is one only at the end of a line. */
    return text[0] == '.' && text[1] == '\0' ? 1 : space_size(text);
}

size_t breaks_sign_size(const char *text) {
    if (strncmp(text, "：", strlen("：")) == 0) {
        return strlen("：");
    }
    return *text == ':' || (*text == '=' && breaks_separator_size(text) == 0);
}

bool breaks_at(const char *text) {
    return *text == '\0' || breaks_separator_size(text) > 0;
}

size_t breaks_name_length(const struct roster *roster, const char *text) {
    size_t longest = 0;
    if (space_size(text) > 0) {
        return 0;
    }
    for (size_t length = 0; text[length] != '\0' && length < roster->longest;) {
        bool ends_in_space = space_size(text + length) > 0;
        length += unicode_next(text + length).size;
        if (!ends_in_space && breaks_at(text + length) &&
            roster_knows(roster, (struct span){text, length})) {
            longest = length;
        }
    }
    return longest;
}

enum {
    LONGEST_LABEL = 64,
    LONGEST_TITLE = 256
};

/* The length of the listed word that stands on its own at `text`, or 0. */
static size_t word_length(const char *text, enum message words) {
    for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
        for (const char *list = message_text(language, words); *list != '\0';) {
            size_t length = strcspn(list, " ");
            if (strncmp(text, list, length) == 0 && !isalpha((unsigned char)text[length])) {
                return length;
            }
            list += length + (list[length] == ' ');
        }
    }
    return 0;
}

bool label_is_among(const char *word, enum message words) {
    return *word != '\0' && word_length(word, words) == strlen(word);
}

/* Only Latin letters join into words: Chinese has no spaces. */
static bool has_word(struct span text, enum message words, bool must_lead) {
    char *copy = memory_copy_span(text.text, text.length);
    char *plain = plain_form(copy);
    bool is_found = word_length(plain, words) > 0;
    for (size_t i = 0; !must_lead && !is_found && plain[i] != '\0'; i++) {
        is_found = !isalpha((unsigned char)plain[i]) && word_length(plain + i + 1, words) > 0;
    }
    free(plain);
    free(copy);
    return is_found;
}

static bool has_node(const struct roster *roster, struct span text) {
    bool starts_word = true;
    for (const char *at = text.text; at < text.text + text.length; at += unicode_next(at).size) {
        if (starts_word && breaks_name_length(roster, at) > 0) {
            return true;
        }
        /* The s of "Ann's" is not the node S. */
        bool is_apostrophe = !starts_word && (*at == '\'' || unicode_next(at).code == 0x2019);
        starts_word = !is_apostrophe && (breaks_separator_size(at) > 0 || breaks_sign_size(at) > 0);
    }
    return false;
}

/* The words at `text`, up to a colon, an equals sign or any separator but a space. */
static struct span leading_words(const char *text) {
    struct span words = {text, 0};
    while (words.length < LONGEST_LABEL && breaks_sign_size(text + words.length) == 0 &&
           (text[words.length] == ' ' || !breaks_at(text + words.length))) {
        words.length += unicode_next(text + words.length).size;
    }
    return words;
}

struct label label_at(const struct roster *roster, const char *text) {
    struct span words = leading_words(text);
    if (breaks_name_length(roster, text) > 0 || roster_knows(roster, words)) {
        return (struct label){LABEL_NONE, 0};
    }
    size_t sign = breaks_sign_size(text + words.length);
    size_t length = sign > 0 ? words.length + sign : 0;
    bool is_whole = (sign > 0 || text[words.length] == '\0') && !has_node(roster, words);
    if (has_word(words, MSG_ANSWER_RESULT_WORDS, !is_whole)) {
        return (struct label){LABEL_RESULT, length};
    }
    bool leads_to_steps = sign > 0 && has_word(words, MSG_ANSWER_STEP_WORDS, !is_whole);
    return leads_to_steps ? (struct label){LABEL_STEPS, length} : (struct label){LABEL_NONE, 0};
}

bool label_is_title(const struct roster *roster, const char *line) {
    struct span whole = {line, strlen(line)};
    if (whole.length > LONGEST_TITLE || label_at(roster, line).length > 0) {
        return false;
    }
    bool has_sign = breaks_sign_size(line + leading_words(line).length) > 0;
    return (has_sign || has_word(whole, MSG_ANSWER_STEP_WORDS, false)) && !has_node(roster, whole);
}

bool label_is_fence(const struct roster *roster, const char *text) {
    return strncmp(text, "```", 3) == 0 && breaks_name_length(roster, text) == 0;
}
