#include "figures/web_page.h"

#include "base/minmax.h"
#include "figures/film.h"
#include "formats/builtin.h"
#include "teach/describe.h"
#include "teach/explain.h"
#include "text/escape.h"

#include <math.h>

enum {
    NEIGHBORS_EXPLAINED = 20,
    NARROW_LEGEND = 350,
    WIDE_LEGEND = 760,
    /* Runs stand side by side on a screen that is as wide as both of these. */
    REMS_FOR_A_RUN = 19,
    REMS_PAST_A_PHONE = 45,
    /* A frame takes time in proportion to its map, so a huge map gets fewer. */
    MOST_NODES_DRAWN = 100000000,
    FEWEST_FRAMES = 10
};

static const char page_files[] = "src/figures/page";

/* The legend of a lone run goes under its picture, however long the words beside that are. */
static const char lone_style[] =
    "@media (min-width: 44.01rem) { body { grid-template-rows: auto auto 1fr; }\n"
    "  section > div { grid-row: span 2; } .legend { grid-column: 1; } }\n";

struct web_page {
    const struct figure_plan *plan;
    size_t first; /* step */
    size_t last;
    size_t stride; /* the steps from one frame to the next */
    struct film films[LINEUP_MAX];
    struct buffer focuses[LINEUP_MAX]; /* of each frame, as "x,y" in percent of the picture */
    struct buffer sections;            /* each frame's radio button and words */
};

static size_t frame_count(const struct web_page *page) {
    return (page->last - page->first + page->stride - 1) / page->stride + 1;
}

static void add_text(struct buffer *out, const char *before, const char *text, const char *after) {
    buffer_add(out, before);
    escape_xml(out, text);
    buffer_add(out, after);
}

void html_begin(enum language language, const char *title, const char *style_sheet,
                struct buffer *out) {
    buffer_format(out,
                  "<!DOCTYPE html>\n<html lang=\"%s\">\n<head>\n<meta charset=\"utf-8\">\n"
                  "<meta name=\"viewport\" content=\"width=device-width\">\n",
                  language_tag(language));
    add_text(out, "<title>", title, "</title>\n");
    buffer_format(out, "<style>\n%s</style>\n</head>\n<body>\n", style_sheet);
}

/* ---- A frame's words ---- */

/* Frees the listing. HTML lets the end tags of rows and cells be left out, which halves a table. */
static void add_listing(struct buffer *out, struct listing listing) {
    size_t columns = listing.columns;
    add_text(out, "<table><caption>", listing.title.text, "</caption>");
    for (size_t row = 0; row < listing.cells.count; row += columns) {
        buffer_add(out, "<tr>");
        for (size_t i = 0; i < columns; i++) {
            add_text(out, row == 0 ? "<th>" : "<td>", listing.cells.items[row + i], "");
        }
    }
    if (listing.rest.text[0] != '\0') {
        buffer_format(out, "<tr><td class=\"faint\" colspan=\"%zu\">", columns);
        escape_xml(out, listing.rest.text);
    }
    buffer_add(out, "</table>\n");
    texts_free(&listing.cells);
}

static const char *const openings[] = {[REMARK_HEADLINE] = "<p class=\"headline\">",
                                       [REMARK_DETAIL] = "<p>",
                                       [REMARK_ASIDE] = "<p>",
                                       [REMARK_NEIGHBOR] = "<p class=\"neighbor\">",
                                       [REMARK_GOOD] = "<p class=\"good\">",
                                       [REMARK_BAD] = "<p class=\"bad\">"};

static void add_run_words(struct buffer *out, const struct figure_plan *plan, size_t index,
                          size_t step) {
    const struct figure_request *request = &plan->request;
    struct snapshot now = snapshot_of_step(request->race->runs[index], step);
    /* Its picture's caption names it, but not to those who hear the page in its written order. */
    add_text(out, "<div role=\"group\" aria-label=\"", figure_run_name(request, index).text, "\">");
    add_text(out, "<p class=\"faint\">", figure_run_progress(request, index, step).text, "</p>\n");
    struct explanation explanation = {0};
    if (snapshot_step(now) < step) {
        explanation_add(&explanation, REMARK_HEADLINE,
                        SAY(request->language, MSG_PAGE_ENDED,
                            {"step", number_count(snapshot_step(now)).text}));
        explain_ending(request->language, now, race_optimum(request->race, index), &explanation);
    } else {
        explain_step(request->language, now, race_optimum(request->race, index),
                     NEIGHBORS_EXPLAINED, &explanation);
    }
    for (size_t i = 0; i < explanation.count; i++) {
        const struct remark *remark = &explanation.items[i];
        add_text(out, openings[remark->kind],
                 remark_text(remark, plan->map, request->language).text, "</p>\n");
    }
    ARRAY_FREE(&explanation);
    buffer_add(out, "<div class=\"sets\">");
    now = figure_moment(request, index, step);
    add_listing(out, listing_of(now, OPEN_SET, request->language));
    if (!astar_is_tree_search(&run_setup(now.run)->options)) {
        add_listing(out, listing_of(now, CLOSED_SET, request->language));
    }
    buffer_add(out, "</div></div>\n");
}

/* One that would lead to the frame that it is in is dead. */
static void add_button(struct web_page *page, size_t frame, size_t target, enum message name) {
    buffer_format(&page->sections, target == frame ? "<label>" : "<label for=\"f%zu\">", target);
    add_text(&page->sections, "", message_text(page->plan->request.language, name), "</label>");
}

static void add_section(struct web_page *page, size_t frame, size_t step) {
    struct buffer *out = &page->sections;
    struct sentence name = figure_step_name(&page->plan->request, step);
    size_t last = frame_count(page) - 1;
    buffer_format(out, "<input type=\"radio\" name=\"step\" id=\"f%zu\" value=\"%zu\"%s", frame,
                  step, frame == 0 ? " checked" : "");
    add_text(out, " aria-label=\"", name.text, "\"><section>\n<nav>");
    add_button(page, frame, 0, MSG_PAGE_FIRST);
    add_button(page, frame, max_size(frame, 1) - 1, MSG_PAGE_BACK);
    add_text(out, "<b>", name.text, "</b>");
    add_button(page, frame, min_size(frame + 1, last), MSG_PAGE_NEXT);
    add_button(page, frame, last, MSG_PAGE_LAST);
    buffer_add(out, "</nav>\n");
    for (size_t i = 0; i < page->plan->request.race->count; i++) {
        add_run_words(out, page->plan, i, step);
    }
    buffer_add(out, "</section>\n");
}

/* ---- Choosing the frames ---- */

static void clear_frames(struct web_page *page) {
    for (size_t i = 0; i < COUNT_OF(page->films); i++) {
        film_free(&page->films[i]);
        ARRAY_FREE(&page->focuses[i]);
    }
    ARRAY_FREE(&page->sections);
}

/* False if this stride gives too much. */
static bool add_frames(struct web_page *page) {
    const size_t bytes_of_rule_and_tick = 80;
    size_t runs = page->plan->request.race->count;
    size_t count = frame_count(page);
    bool must_fit = count > FEWEST_FRAMES;
    if (must_fit &&
        (count - 1 > WEB_PAGE_MOST_FRAMES ||
         count * runs *
                 (astar_map_is_on_demand(page->plan->map) ? ASTAR_MAX_CELLS
                                                          : astar_map_node_count(page->plan->map)) >
             MOST_NODES_DRAWN)) {
        return false;
    }
    for (size_t frame = 0; frame < count; frame++) {
        size_t step = min_size(page->first + frame * page->stride, page->last);
        add_section(page, frame, step);
        size_t bytes = page->sections.count + count * bytes_of_rule_and_tick;
        for (size_t i = 0; i < runs; i++) {
            struct figure picture = figure_draw_picture(page->plan, i, step);
            film_add(&page->films[i], &picture);
            buffer_format(&page->focuses[i], "%s%ld,%ld", frame > 0 ? " " : "",
                          lround(100 * picture.focus.x / picture.size.x),
                          lround(100 * picture.focus.y / picture.size.y));
            figure_free(&picture);
            bytes += page->films[i].bytes + page->focuses[i].count;
        }
        if (must_fit && bytes > WEB_PAGE_MOST_BYTES) {
            clear_frames(page);
            return false;
        }
    }
    return true;
}

/* 1, 2, 5, 10, 20, 50 and so on. */
static size_t next_stride(size_t stride) {
    return number_count(stride).text[0] == '2' ? stride * 2 + stride / 2 : stride * 2;
}

/* ---- The page ---- */

static void add_wide_style(struct buffer *sheet, size_t runs) {
    if (runs == 1) {
        buffer_add(sheet, lone_style);
        return;
    }
    buffer_format(sheet,
                  "@media (min-width: %zurem) and (min-height: 30.01rem) {\n"
                  "  body { grid-template-columns: repeat(%zu, minmax(0, 1fr)); }\n"
                  "  .legend { order: 1; } figure { order: 2; } section > div { order: 3; } }\n",
                  max_size(runs * REMS_FOR_A_RUN, REMS_PAST_A_PHONE), runs);
}

static void add_head(const struct web_page *page, struct buffer *out) {
    const struct figure_request *request = &page->plan->request;
    struct buffer sheet = {0};
    buffer_format(&sheet, "%s%s:root { --frames: %zu; --width: %spx; }\n",
                  builtin_find(page_files, "style")->text, FILM_STYLE, frame_count(page),
                  length_text(page->plan->picture.x).text);
    add_wide_style(&sheet, request->race->count);
    for (size_t frame = 0; frame < frame_count(page); frame++) {
        buffer_format(&sheet, "#f%zu:checked ~ main { --frame: %zu; }\n", frame, frame);
    }
    html_begin(request->language, request->title, buffer_text(&sheet), out);
    ARRAY_FREE(&sheet);
    bool has_words = request->shows_tree || panel_can_label(page->plan->map);
    buffer_format(out, "<input type=\"checkbox\" id=\"large\"%s>\n",
                  has_words ? " data-has-words" : "");
    add_text(out, "<header><label for=\"large\"><span>",
             message_text(request->language, MSG_PAGE_ENLARGE), "</span>");
    add_text(out, "<span>", message_text(request->language, MSG_PAGE_SHRINK), "</span></label>");
    add_text(out, "<h1>", request->title, "</h1>\n");
    const struct setup *setup = run_setup(request->race->runs[0]);
    add_text(out, "<p>", describe_query(request->language, page->plan->map, setup).text, "</p>\n");
    if (page->stride > 1) {
        add_text(out, "<p class=\"bad\">",
                 SAY(request->language, MSG_PAGE_SKIPS, {"stride", number_count(page->stride).text})
                     .text,
                 "</p>\n");
    }
    buffer_add(out, "</header>\n");
}

static void add_pictures(const struct web_page *page, struct buffer *out) {
    const struct figure_request *request = &page->plan->request;
    buffer_add(out, "<main>\n");
    for (size_t i = 0; i < request->race->count; i++) {
        struct sentence name = figure_run_name(request, i);
        add_text(out, "<figure><figcaption>", name.text, "</figcaption>");
        buffer_format(out, "<div data-focus=\"%s\">", buffer_text(&page->focuses[i]));
        svg_begin(&(struct figure){.size = page->plan->picture, .description = name.text},
                  request->language, out);
        film_write(&page->films[i], out);
        buffer_add(out, "</svg></div></figure>\n");
    }
    buffer_add(out, "<div class=\"legend\">");
    static const double widths[] = {NARROW_LEGEND, WIDE_LEGEND};
    for (size_t i = 0; i < COUNT_OF(widths); i++) {
        struct figure legend = figure_draw_legend(page->plan, widths[i]);
        svg_write(&legend, request->language, out);
        figure_free(&legend);
    }
    buffer_add(out, "</div>\n<div class=\"timeline\">");
    for (size_t frame = 0; frame < frame_count(page); frame++) {
        buffer_format(out, "<label for=\"f%zu\"></label>", frame);
    }
    buffer_add(out, "</div>\n</main>\n");
}

static void add_foot(const struct figure_plan *plan, struct buffer *out) {
    const struct figure_request *request = &plan->request;
    add_text(out, "<footer><p class=\"keys\">", message_text(request->language, MSG_PAGE_KEYS),
             "</p>\n");
    for (size_t i = 0; i < request->race->count; i++) {
        const struct setup *setup = run_setup(request->race->runs[i]);
        add_text(out, "<p>", describe_conventions(request->language, plan->map, setup).text,
                 "</p>\n");
    }
    buffer_format(out, "</footer>\n<script>\n%s</script>\n</body>\n</html>\n",
                  builtin_find(page_files, "stepper")->text);
}

size_t web_page_write(const struct figure_plan *plan, size_t first, size_t last,
                      struct buffer *out) {
    struct web_page page = {.plan = plan, .first = first, .last = last, .stride = 1};
    while (!add_frames(&page)) {
        page.stride = next_stride(page.stride);
    }
    add_head(&page, out);
    buffer_add(out, buffer_text(&page.sections));
    add_pictures(&page, out);
    add_foot(plan, out);
    clear_frames(&page);
    return page.stride;
}
