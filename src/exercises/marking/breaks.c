#include "exercises/marking/breaks.h"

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
