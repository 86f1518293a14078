#include "tui/menu.h"

#include "base/memory.h"
#include "base/minmax.h"
#include "draw/view/views.h"
#include "draw/widgets.h"

enum {
    LIST_WIDTH = 40,
    LARGEST_PREVIEW = 200 /* cells a side */
};

static void add_entry(struct menu *menu, enum entry_kind kind, const char *title,
                      const struct builtin *file) {
    ARRAY_PUSH(menu, (struct menu_entry){kind, memory_copy_text(title), file, GRID_BLANK});
}

static void add_lessons(struct menu *menu, enum language language) {
    add_entry(menu, ENTRY_HEADING, message_text(language, MSG_MENU_LESSONS), NULL);
    uint64_t number = 0;
    for (const struct builtin *file = NULL; (file = lesson_builtin_next(language, file)) != NULL;) {
        struct lesson lesson;
        struct diagnostic unused;
        if (lesson_load_builtin(file, &lesson, &unused)) {
            struct buffer title = {0};
            buffer_format(&title, "%2s %s", number_count(++number).text, lesson.title);
            add_entry(menu, ENTRY_LESSON, title.items, file);
            ARRAY_FREE(&title);
            lesson_free(&lesson);
        }
    }
}

static void add_maps(struct menu *menu, enum language language) {
    add_entry(menu, ENTRY_HEADING, message_text(language, MSG_MENU_MAPS), NULL);
    for (const struct builtin *file = NULL; (file = builtin_next(BUILTIN_MAPS, file)) != NULL;) {
        struct problem problem;
        struct diagnostic unused;
        if (problem_load_builtin(file->name, &(struct load_options){0}, &problem, &unused)) {
            add_entry(menu, ENTRY_MAP, problem_title(&problem, language), file);
            problem_free(&problem);
        }
    }
}

struct menu *menu_new(enum language language) {
    static const enum message kinds[GRID_KIND_COUNT] = {
        MSG_MENU_MAZE, MSG_MENU_ROOMS, MSG_MENU_SCATTER, MSG_MENU_TERRAIN, MSG_MENU_BLANK};
    struct menu *menu = memory_new(1, sizeof *menu);
    menu->recipe = recipe_default();
    add_lessons(menu, language);
    add_maps(menu, language);
    add_entry(menu, ENTRY_HEADING, message_text(language, MSG_MENU_OWN), NULL);
    add_entry(menu, ENTRY_FILE, message_text(language, MSG_MENU_FILE), NULL);
    for (size_t i = 0; i < GRID_KIND_COUNT; i++) {
        enum grid_kind kind = (enum grid_kind)((i + GRID_BLANK) % GRID_KIND_COUNT);
        add_entry(menu, ENTRY_NEW, message_text(language, kinds[kind]), NULL);
        menu->items[menu->count - 1].grid_kind = kind;
    }
    menu_choose(menu, 1, language);
    return menu;
}

static void drop_preview(struct menu *menu) {
    map_picture_free(&menu->picture);
    problem_free(&menu->preview);
    ARRAY_FREE(&menu->about);
}

void menu_free(struct menu *menu) {
    for (size_t i = 0; i < menu->count; i++) {
        free(menu->items[i].title);
    }
    drop_preview(menu);
    ARRAY_FREE(menu);
    free(menu);
}

static void preview_lesson(struct menu *menu, const struct builtin *file, enum language language) {
    struct lesson lesson;
    struct diagnostic unused;
    if (!lesson_load_builtin(file, &lesson, &unused)) {
        return;
    }
    lesson_load_problem(&lesson, &lesson.pages.items[0], NULL, &menu->preview, &unused);
    struct sentence headings = {""};
    for (size_t i = 0; i < lesson.pages.count; i++) {
        sentence_add(&headings, i > 0 ? " / " : "");
        sentence_add(&headings, lesson.pages.items[i].heading);
    }
    buffer_add(&menu->about,
               SAY(language, MSG_MENU_ABOUT_LESSON,
                   {"pages", number_count(lesson.pages.count).text}, {"headings", headings.text})
                   .text);
    lesson_free(&lesson);
}

static void preview_new(struct menu *menu, enum grid_kind kind, enum language language) {
    menu->recipe.kind = kind;
    struct recipe small = menu->recipe;
    small.width = min_int(small.width, LARGEST_PREVIEW);
    small.height = min_int(small.height, LARGEST_PREVIEW);
    menu->preview = generate_problem(&small);
    buffer_add(&menu->about,
               SAY(language, kind == GRID_BLANK ? MSG_MENU_ABOUT_BLANK : MSG_MENU_ABOUT_NEW,
                   {"seed", number_count(small.seed).text})
                   .text);
}

void menu_choose(struct menu *menu, size_t index, enum language language) {
    menu->chosen = index;
    while (menu->items[menu->chosen].kind == ENTRY_HEADING) {
        menu->chosen++;
    }
    const struct menu_entry *entry = &menu->items[menu->chosen];
    struct diagnostic unused;
    drop_preview(menu);
    if (entry->kind == ENTRY_LESSON) {
        preview_lesson(menu, entry->file, language);
    } else if (entry->kind == ENTRY_NEW) {
        preview_new(menu, entry->grid_kind, language);
    } else if (entry->kind == ENTRY_FILE) {
        buffer_add(&menu->about, message_text(language, MSG_MENU_ABOUT_FILE));
    } else if (problem_load_builtin(entry->file->name, &(struct load_options){0}, &menu->preview,
                                    &unused)) {
        buffer_format(&menu->about, "%s\nastar %s", problem_about(&menu->preview, language),
                      entry->file->name);
    }
    if (menu->preview.map != NULL) {
        menu->picture = map_picture_new(menu->preview.map, &menu->preview.setup);
    }
}

static void draw_entry(struct canvas *canvas, struct rect row, const struct menu *menu,
                       size_t index) {
    const struct menu_entry *entry = &menu->items[index];
    if (entry->kind == ENTRY_HEADING) {
        draw_heading(canvas, &row, entry->title, "");
        return;
    }
    struct rect whole = row;
    enum role role = index == menu->chosen ? ROLE_SELECTED : ROLE_TEXT;
    canvas_fill(canvas, row, role, " ");
    draw_word(canvas, &row, role, index == menu->chosen ? canvas_glyph(canvas, GLYPH_RIGHT) : " ");
    rect_cut_left(&row, entry->kind == ENTRY_LESSON ? 0 : 1);
    draw_word(canvas, &row, role, entry->title);
    canvas_set_target(canvas, whole, (struct target){TARGET_ITEM, (uint32_t)index});
}

static void draw_list(struct canvas *canvas, struct rect area, struct menu *menu) {
    struct rect footer = rect_cut_bottom(&area, (int)menu->count > area.height ? 1 : 0);
    int chosen = (int)menu->chosen;
    menu->scroll = clamp_int(menu->scroll, chosen - area.height + 2, chosen - 1);
    menu->scroll = clamp_int(menu->scroll, 0, (int)menu->count - area.height);
    struct sentence arrows =
        passage_scroll_arrows(canvas, (int)menu->count, area.height, menu->scroll);
    rect_cut_left(&footer, 2);
    draw_word(canvas, &footer, ROLE_DIM,
              SAY(canvas->language, MSG_MORE, {"arrows", arrows.text}).text);
    for (size_t i = (size_t)menu->scroll; i < menu->count && area.height > 0; i++) {
        draw_entry(canvas, rect_cut_top(&area, 1), menu, i);
    }
}

static void draw_preview(struct canvas *canvas, struct rect area, const struct menu *menu) {
    const char *title = menu->items[menu->chosen].title;
    draw_heading(canvas, &area, title + (title[0] == ' '), "");
    if (menu->preview.map != NULL) {
        struct scene scene = scene_without_search(menu->preview.map, &menu->preview.setup);
        struct rect map =
            rect_cut_top(&area, map_picture_rows(&menu->picture, area.width, area.height * 2 / 3));
        map_picture_draw(&menu->picture, canvas, map, &scene,
                         (struct camera){0, menu->preview.setup.start});
        rect_cut_top(&area, 1);
    }
    struct passage about = {.width = area.width};
    passage_add(&about, 0, ROLE_TEXT, buffer_text(&menu->about));
    passage_draw(canvas, area, &about, &(int){0});
    passage_free(&about);
}

void menu_draw(struct app *app, struct rect area) {
    struct canvas *canvas = &app->canvas;
    struct rect bar = rect_cut_top(&area, 1);
    canvas_fill(canvas, bar, ROLE_BAR, " ");
    rect_cut_left(&bar, 1);
    draw_word(canvas, &bar, ROLE_BAR_STRONG, "astar");
    rect_cut_left(&bar, 2);
    draw_word(canvas, &bar, ROLE_BAR, canvas_message(canvas, MSG_MENU_WELCOME));
    rect_cut_left(&area, 1);
    rect_cut_right(&area, 1);
    draw_list(canvas, rect_cut_left(&area, min_int(area.width / 2, LIST_WIDTH + area.width / 20)),
              app->menu);
    rect_cut_left(&area, GUTTER);
    draw_preview(canvas, area, app->menu);
}
