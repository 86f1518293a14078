#include "figures/web_page.h"

#include "base/minmax.h"
#include "figures/film.h"
#include "figures/listing.h"
#include "teach/describe.h"
#include "teach/explain.h"
#include "text/escape.h"

#include <string.h>

enum {
    NEIGHBORS_EXPLAINED = 20,
    NARROW_LEGEND = 350,
    WIDE_LEGEND = 760,
    /* A frame takes time in proportion to its map, so a huge map gets fewer. */
    MOST_NODES_DRAWN = 100000000,
    FEWEST_FRAMES = 10
};

static const char style[] = FILM_STYLE
    ":root { color-scheme: only light; -webkit-text-size-adjust: 100%; }\n"
    "body { display: grid; grid-template-columns: minmax(0, 1fr); gap: 0 2rem; align-content: "
    "start;\n"
    "  margin: 0; padding: 1rem 1rem 7rem; color: #1a1a1a; background: #fff;\n"
    "  font: 1rem/1.4 Helvetica, Arial, sans-serif; overflow-wrap: anywhere; }\n"
    "h1 { font-size: 1.4rem; margin: 0; }\n"
    "h2, figcaption { font-size: 1.1rem; font-weight: bold; margin: .6rem 0 0; }\n"
    "p { margin: .35rem 0; }\n"
    "header, footer { grid-column: 1 / -1; }\n"
    "footer, .faint, th { color: #555; }\n"
    /* The checked button lies unseen over the pictures, so that a click there gives it the keys. */
    "input { position: fixed; top: 0; left: 0; margin: 0; opacity: 0; }\n"
    "[name=step]:checked { width: 100%; height: 100%; -webkit-tap-highlight-color: transparent; }\n"
    "section, footer p, #large:checked ~ main { position: relative; }\n"
    ".runs, :checked + section { display: grid; gap: 0 2rem; align-content: start;\n"
    "  grid-template-columns: repeat(auto-fit, minmax(min(100%, 17rem), 1fr)); }\n"
    "main { grid-row: 2; }\n"
    "section { display: none; grid-row: 3; }\n"
    "footer { grid-row: 4; margin-top: 1rem; font-size: .9rem; }\n"
    "figure { margin: 0; min-width: 0; }\n"
    "figure div { overflow: auto; max-height: 66vh; }\n"
    "figure svg { display: block; width: 100%; height: auto; max-height: 66vh;\n"
    "  max-width: calc(1.5 * var(--width)); }\n"
    "#large:checked ~ main svg { width: max(100%, var(--width)); max-height: none; }\n"
    ".legend { margin-top: .5rem; }\n"
    ".legend svg { max-width: 100%; height: auto; }\n"
    ".legend svg + svg { display: none; }\n"
    ".headline { font-weight: bold; }\n"
    ".neighbor { margin: .15rem 0 .15rem 2rem; text-indent: -1rem; }\n"
    ".good, .bad { padding-left: .6rem; border-left: .3rem solid #2b74ad; }\n"
    ".bad { border-color: #b85c00; }\n"
    ".sets { display: flex; flex-wrap: wrap; gap: 0 1.5rem; align-items: start; }\n"
    "table { flex: 1 10rem; margin-top: .6rem; border-collapse: collapse; font-size: .9rem; }\n"
    "caption { font-weight: bold; text-align: left; }\n"
    "th { font-weight: normal; border-bottom: 1px solid #999; }\n"
    "th, td { padding: .05rem 0; text-align: left; }\n"
    "th + th, td + td { padding-left: .6rem; text-align: right; white-space: nowrap; }\n"
    "nav, .timeline { position: fixed; left: 0; right: 0; display: flex; z-index: 1;\n"
    "  -webkit-user-select: none; user-select: none; touch-action: manipulation; }\n"
    "nav { bottom: 0; height: 3.6rem; gap: .4rem; padding: 0 .4rem; align-items: center;\n"
    "  justify-content: center; background: #f0f0f0; }\n"
    "nav b { flex: 0 1 11rem; text-align: center; line-height: 1.1; }\n"
    "nav label, header label { border: 1px solid #666; border-radius: .4rem; background: #fff; }\n"
    "nav label { flex: 0 1 6rem; line-height: 2.7rem; text-align: center; white-space: nowrap; }\n"
    "nav label:not([for]) { opacity: .35; }\n"
    "label[for] { cursor: pointer; }\n"
    "header label { float: right; position: relative; margin-left: .5rem; padding: .5rem .8rem; }\n"
    "#large:checked ~ header label { color: #fff; background: #2b74ad; }\n"
    "#large:focus-visible ~ header label, :focus-visible + section nav b { text-decoration: "
    "underline; }\n"
    ".timeline { bottom: 3.6rem; height: 1.2rem;\n"
    "  background: linear-gradient(#2b74ad, #2b74ad) 0 / calc(100% * (var(--frame) + 1) / "
    "var(--frames))\n"
    "  100% no-repeat #ccc; }\n"
    ".timeline label { flex: 1; }\n"
    "@media (min-width: 50rem) { .legend svg { display: none; } .legend svg + svg { display: "
    "block; } }\n"
    "@media (hover: none) { .keys { display: none; } }\n"
    "@media print { nav label, header label, .timeline, .keys { display: none; } nav { position: "
    "static; } }\n";

/* On a wide screen, the words of a lone run stand beside its picture. */
static const char lone_style[] =
    "@media (min-width: 62rem) { body { grid-template-columns: minmax(0, 1fr) 28rem; }\n"
    "  section { grid-area: 2 / 2; } }\n";

struct web_page {
    const struct figure_plan *plan;
    size_t first; /* step */
    size_t last;
    size_t stride; /* the steps from one frame to the next */
    struct film films[LINEUP_MAX];
    struct buffer sections; /* each frame's radio button and words */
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
    size_t columns = strlen(listing.table.columns);
    add_text(out, "<table><caption>", listing.title.text, "</caption>");
    for (size_t row = 0; row < listing.table.cells.count; row += columns) {
        buffer_add(out, "<tr>");
        for (size_t i = 0; i < columns; i++) {
            add_text(out, row == 0 ? "<th>" : "<td>", listing.table.cells.items[row + i], "");
        }
    }
    if (listing.rest.text[0] != '\0') {
        buffer_format(out, "<tr><td class=\"faint\" colspan=\"%zu\">", columns);
        escape_xml(out, listing.rest.text);
    }
    buffer_add(out, "</table>\n");
    table_free(&listing.table);
}

static const char *opening_of(const struct remark *remark) {
    switch (remark->kind) {
    case REMARK_HEADLINE:
        return "<p class=\"headline\">";
    case REMARK_NEIGHBOR:
        return "<p class=\"neighbor\">";
    case REMARK_GOOD:
        return "<p class=\"good\">";
    case REMARK_BAD:
        return "<p class=\"bad\">";
    default:
        return "<p>";
    }
}

static void add_run_words(struct buffer *out, const struct figure_plan *plan, size_t index,
                          size_t step) {
    const struct figure_request *request = &plan->request;
    struct snapshot now = snapshot_of_step(request->race->runs[index], step);
    buffer_add(out, "<div>");
    if (request->race->count > 1) {
        add_text(out, "<h2>", figure_run_name(request, index).text, "</h2>");
    }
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
        add_text(out, opening_of(remark), remark_text(remark, plan->map, request->language).text,
                 "</p>\n");
    }
    ARRAY_FREE(&explanation);
    buffer_add(out, "<div class=\"sets\">");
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
    buffer_format(out, "<input type=\"radio\" name=\"step\" id=\"f%zu\"%s", frame,
                  frame == 0 ? " checked autofocus" : "");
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
            figure_free(&picture);
            bytes += page->films[i].bytes;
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

static void add_head(const struct web_page *page, struct buffer *out) {
    const struct figure_request *request = &page->plan->request;
    struct buffer sheet = {0};
    buffer_format(&sheet, "%s%s:root { --frames: %zu; --width: %spx; }\n", style,
                  request->race->count == 1 ? lone_style : "", frame_count(page),
                  length_text(page->plan->picture.x).text);
    for (size_t frame = 0; frame < frame_count(page); frame++) {
        buffer_format(&sheet, "#f%zu:checked ~ main { --frame: %zu; }\n", frame, frame);
    }
    html_begin(request->language, request->title, buffer_text(&sheet), out);
    ARRAY_FREE(&sheet);
    add_text(out, "<input type=\"checkbox\" id=\"large\">\n<header><label for=\"large\">",
             message_text(request->language, MSG_PAGE_ENLARGE), "</label>");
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
    buffer_add(out, "<main><div class=\"runs\">\n");
    for (size_t i = 0; i < request->race->count; i++) {
        struct sentence name = figure_run_name(request, i);
        add_text(out, "<figure><figcaption>", name.text, "</figcaption><div>");
        svg_begin(&(struct figure){.size = page->plan->picture, .description = name.text},
                  request->language, out);
        film_write(&page->films[i], out);
        buffer_add(out, "</svg></div></figure>\n");
    }
    buffer_add(out, "</div><div class=\"legend\">");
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
    buffer_add(out, "</footer>\n</body>\n</html>\n");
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
