/* The message table: every language says everything, with the same placeholders. */
#include "../support/unit.h"

#include "text/unicode.h"

#include <string.h>

/* Whether each "{name}" of `text` is also in `other`. A plural form alone does not count. */
static bool placeholders_within(const char *text, const char *other) {
    for (text = strchr(text, '{'); text != NULL; text = strchr(text + 1, '{')) {
        size_t length = 1 + strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_");
        char placeholder[64];
        unicode_copy(placeholder, length + 2, text);
        if (length > 1 && text[length] == '}' && strstr(other, placeholder) == NULL) {
            return false;
        }
    }
    return true;
}

TEST(every_language_has_every_message_with_the_same_placeholders) {
    for (enum message message = MSG_NONE; message < MSG_COUNT; message++) {
        const char *english = message_text(LANGUAGE_EN, message);
        for (enum language language = 0; language < LANGUAGE_COUNT; language++) {
            const char *text = message_translation(language, message);
            if (text == NULL || !placeholders_within(text, english) ||
                !placeholders_within(english, text)) {
                fail_msg("%s lacks this, or its placeholders: %s", language_tag(language), english);
            }
        }
    }
}

TEST(the_placeholder_check_sees_a_difference) {
    assert_true(placeholders_within("{a} and {b}", "{b}, {a}"));
    assert_false(placeholders_within("{a} and {b}", "{a} and {c}"));
}

TEST(values_fill_placeholders_and_choose_plurals) {
    assert_string_equal(SAY(LANGUAGE_EN, MSG_SOLVE_COST, {"cost", "4"}, {"moves", "1"}).text,
                        "Cost: 4, in 1 move");
    assert_string_equal(SAY(LANGUAGE_EN, MSG_SOLVE_COST, {"cost", "{moves}"}, {"moves", "2"}).text,
                        "Cost: {moves}, in 2 moves");
}

TEST(values_cannot_steer_a_terminal) {
    const char hostile[] = {'a', '\033', '[', '\r', '\xe2', '\x80', '\xae', '\xff', '\0'};
    assert_string_equal(SAY(LANGUAGE_EN, MSG_SOLVE_PATH, {"path", hostile}).text, "Path: a?[???");
}

TEST(locale_names_choose_a_language) {
    enum language language = LANGUAGE_EN;
    assert_true(language_parse("zh_TW.UTF-8", &language));
    assert_int_equal(language, LANGUAGE_ZH_TW);
    assert_true(language_parse("en_GB", &language));
    assert_int_equal(language, LANGUAGE_EN);
    assert_false(language_parse("zh_CN.UTF-8", &language));
    assert_false(language_parse("enm", &language));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_language_has_every_message_with_the_same_placeholders),
        cmocka_unit_test(the_placeholder_check_sees_a_difference),
        cmocka_unit_test(values_fill_placeholders_and_choose_plurals),
        cmocka_unit_test(values_cannot_steer_a_terminal),
        cmocka_unit_test(locale_names_choose_a_language),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
