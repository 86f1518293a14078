/* Rosters as course sites export them and as people type them, and the number of a sheet. */
#include "../support/unit.h"

#include "exercises/class/homework.h"

#include <string.h>

/* "name|ID|site ID;" for each student, or the error. */
static struct sentence listing_of(const char *text) {
    struct source source;
    struct roster roster;
    struct diagnostic error;
    struct sentence listing = {""};
    assert_true(source_from_bytes("test", text, strlen(text), NULL, &source, &error));
    bool is_read = roster_read(&source, &roster, &error);
    for (size_t i = 0; i < roster.count; i++) {
        const struct student *student = &roster.items[i];
        const char *pieces[] = {student->name, "|", student->id, "|", student->site_id, ";"};
        for (size_t j = 0; j < COUNT_OF(pieces); j++) {
            sentence_add(&listing, pieces[j]);
        }
    }
    roster_free(&roster);
    source_free(&source);
    return is_read ? listing : diagnostic_text(&error, LANGUAGE_EN);
}

static const char *const rosters[][2] = {
    {"Student,ID,SIS User ID,SIS Login ID,Section,Quiz (9)\n,,,,,Manual Posting\n"
     "    Points Possible,,,,,10.00\n\"Lee, Ann\",1001,0412001,alee,A,9\n"
     "\"Student, Test\",9999,,4f2a,A,\n",
     "Lee, Ann|0412001|1001;"},
    {"Student,ID,Section\nAnn Lee,1001,A\n", "Ann Lee|1001|;"},
    {"\"First name\",Surname,\"ID number\",Institution,Department,\"Email address\"\n"
     "Ann,Lee,0412001,,,a@example.edu\n小明,王,,,,b@example.edu\n",
     "Ann Lee|0412001|;王小明||;"},
    {"Identifier,\"Full name\",\"Email address\",Status\n\"Participant 480114\",\"Ann Lee\",,\n",
     "Ann Lee||480114;"},
    {"\xef\xbb\xbf人工智慧 第二班;;\r\n\r\n序號;學號;姓名\r\n1;'0412001;學生甲\r\n;;\r\n",
     "學生甲|0412001|;"},
    {"student_id\tNAME\n=\"0412001\"\tAnn Lee\n", "Ann Lee|0412001|;"},
    {"Name\nAnn Lee\nBo Chen\n", "Ann Lee||;Bo Chen||;"},
    {"Name,Surname\nAnn,Lee\n", "Ann Lee||;"},
    {"Name,Student ID\nAnn,1\n\nName,Student ID\n=Bo,2\n", "Ann|1|;=Bo|2|;"},
    {"Name,Student ID,Role\nAnn,1,Student\nBo,2,學生\n", "Ann|1|;Bo|2|;"},
    {"Name\nLee, Ann\nChen, Bo\n", "Lee, Ann||;Chen, Bo||;"},
};

TEST(names_and_ids_are_found) {
    for (size_t i = 0; i < COUNT_OF(rosters); i++) {
        assert_string_equal(listing_of(rosters[i][0]).text, rosters[i][1]);
    }
}

TEST(the_roster_that_is_kept_reads_back_the_same) {
    for (size_t i = 0; i < COUNT_OF(rosters); i++) {
        struct source source;
        struct roster roster;
        struct diagnostic error;
        struct buffer kept = {0};
        const char *text = rosters[i][0];
        assert_true(source_from_bytes("test", text, strlen(text), NULL, &source, &error));
        assert_true(roster_read(&source, &roster, &error));
        roster_write(&roster, &kept);
        assert_string_equal(listing_of(buffer_text(&kept)).text, rosters[i][1]);
        ARRAY_FREE(&kept);
        roster_free(&roster);
        source_free(&source);
    }
}

TEST(a_roster_that_would_mix_students_up_is_refused) {
    static const char *const cases[][2] = {
        {"Ann,0412001\nBo,0412002\n", "test: no row heads"},
        {"Name,Student ID\n", "test: this roster has no students"},
        {"Name,Student ID\nAnn,1\nBo,1\n", "test:3: the ID 1 is in an earlier row"},
        {"Name\nAnn\nAnn\n", "test:3: Ann is in an earlier row"},
        {"Name,Student ID\nLee, Ann,1\nBo,2\n", "test:2: this row has more cells"},
        {"Name,Student ID\nAnn,4.12001E+11\n", "test:2: a spreadsheet has rounded"},
        {"Name,Sheet\nAnn,two\n", "test:2: \"two\" is no sheet's number"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_contains(listing_of(cases[i][0]).text, cases[i][1]);
    }
}

TEST(only_a_clear_number_is_a_sheets) {
    static const char *const twos[] = {"2",  "02",  "2 of 5",    "2/5", "no. 2",
                                       "#2", "7.2", "2, week 3", "２",  "第 2 張，共 5 張"};
    static const char *const unclear[] = {"", "two", "2 or 3", "2, 3", "week 3", "2-3"};
    for (size_t i = 0; i < COUNT_OF(twos); i++) {
        assert_int_equal(sheet_number_in_line(twos[i]), 2);
    }
    for (size_t i = 0; i < COUNT_OF(unclear); i++) {
        assert_int_equal(sheet_number_in_line(unclear[i]), 0);
    }
    assert_int_equal(sheet_number_in_name("a/lee_1001_romania-sheet-07-answer (1).txt"), 7);
    assert_int_equal(sheet_number_in_name("Sheet1.csv"), 0);
    assert_int_equal(sheet_number_in_name("worksheet-3.txt"), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(names_and_ids_are_found),
        cmocka_unit_test(the_roster_that_is_kept_reads_back_the_same),
        cmocka_unit_test(a_roster_that_would_mix_students_up_is_refused),
        cmocka_unit_test(only_a_clear_number_is_a_sheets),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
