#include "base/array.h"
#include "text/message.h"

#include <ctype.h>
#include <string.h>

static const char *const tags[LANGUAGE_COUNT] = {
    [LANGUAGE_EN] = "en",
    [LANGUAGE_ZH_TW] = "zh-TW",
};

static const struct {
    const char *prefix;
    enum language language;
} locales[] = {
    {"en", LANGUAGE_EN},       {"zh-tw", LANGUAGE_ZH_TW}, {"zh-hant", LANGUAGE_ZH_TW},
    {"zh-hk", LANGUAGE_ZH_TW}, {"zh-mo", LANGUAGE_ZH_TW},
};

const char *language_tag(enum language language) {
    return tags[language];
}

static bool starts_with_tag(const char *name, const char *prefix) {
    for (; *prefix != '\0'; name++, prefix++) {
        if ((*name == '_' ? '-' : tolower((unsigned char)*name)) != *prefix) {
            return false;
        }
    }
    return !isalpha((unsigned char)*name);
}

bool language_parse(const char *name, enum language *language) {
    for (size_t i = 0; i < COUNT_OF(locales); i++) {
        if (starts_with_tag(name, locales[i].prefix)) {
            *language = locales[i].language;
            return true;
        }
    }
    return false;
}

/* The locale that the environment names for messages, or "". */
static const char *locale_name(void) {
    static const char *const variables[] = {"LC_ALL", "LC_MESSAGES", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        const char *value = getenv(variables[i]);
        if (value != NULL && value[0] != '\0') {
            return value;
        }
    }
    return "";
}

enum language language_from_environment(void) {
    enum language language = LANGUAGE_EN;
    const char *locale = locale_name();
    /* A script sets the C locale to get untranslated messages, whatever its user prefers. */
    if (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0) {
        return language;
    }
    /* LANGUAGE is a list of preferences, split by colons. */
    for (const char *list = getenv("LANGUAGE"); list != NULL; list = strchr(list, ':')) {
        list += strspn(list, ":");
        if (language_parse(list, &language)) {
            return language;
        }
    }
    language_parse(locale, &language);
    return language;
}
