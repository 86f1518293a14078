/* A document as a web page. Its style and the script that fills it in are the files in page/. */
#include "exercises/worksheets/document.h"
#include "figures/web_page.h"
#include "formats/builtin.h"
#include "text/escape.h"
#include "text/number.h"

static const char page_files[] = "src/exercises/worksheets/page";

static const char *const content_classes[] = {
    [CONTENT_NUMBER] = "number", [CONTENT_WORD] = "word", [CONTENT_LIST] = "list"};

static const struct text_markup markups[] = {
    [PART_TITLE] = {"<h1>", "", "", "", "</h1>\n"},
    [PART_HEADING] = {"<h2>", "", "", "", "</h2>\n"},
    [PART_PARAGRAPH] = {"<p>", "", "", "", "</p>\n"},
    [PART_LINES] = {"<p class=\"lines\"><b>", "</b>", "<br>\n", "", "</p>\n"},
    /* A form of its own makes a question's buttons one group. */
    [PART_CHOICE] = {"<form class=\"choice\" autocomplete=\"off\"><p>", "",
                     "<label><input type=\"radio\" name=\"choice\"> ", "</label>", "</p></form>\n"},
};

static void add_text(struct buffer *out, const char *before, const char *text, const char *after) {
    buffer_add(out, before);
    escape_xml(out, text);
    buffer_add(out, after);
}

/* The label tells a screen reader, and the check before saving, which box this is. */
static void add_box(struct buffer *out, const char *label, const char *hint) {
    add_text(out,
             "<span class=\"box\"><textarea rows=\"1\" spellcheck=\"false\" autocomplete=\"off\" "
             "autocapitalize=\"off\" aria-label=\"",
             label, "\"");
    add_text(out, " placeholder=\"", hint, "\"></textarea></span>");
}

static void add_blanks(struct buffer *out, const struct part *blanks) {
    buffer_add(out, "<p class=\"blanks\">");
    for (size_t i = 0; i < blanks->texts.count; i++) {
        buffer_format(out, "<label class=\"%s\">",
                      content_classes[blanks->columns.items[i].content]);
        escape_xml(out, blanks->texts.items[i]);
        add_box(out, blanks->texts.items[i], "");
        buffer_add(out, "</label>");
    }
    buffer_add(out, "</p>\n");
}

static void add_row(struct buffer *out, enum language language, const struct part *table,
                    size_t row) {
    const char *tag = row == 0 ? "th" : "td";
    buffer_add(out, "<tr>");
    for (size_t i = 0; i < table->columns.count; i++) {
        struct column column = table->columns.items[i];
        const char *head = table->texts.items[i];
        const char *text = table->texts.items[row * table->columns.count + i];
        buffer_format(out, "<%s class=\"%s\">", tag, content_classes[column.content]);
        escape_xml(out, text);
        if (table->is_for_writing && text[0] == '\0') {
            add_box(
                out,
                SAY(language, MSG_FORM_BOX, {"step", number_count(row).text}, {"head", head}).text,
                head);
        }
        buffer_format(out, "</%s>", tag);
    }
    buffer_add(out, "</tr>\n");
}

static void add_table(struct buffer *out, enum language language, const struct part *table) {
    buffer_format(out, "<div class=\"scrolls\"><table%s>\n",
                  table->is_for_writing ? " class=\"writing\"" : "");
    for (size_t i = 0; i < table->columns.count; i++) {
        buffer_format(out, "<col style=\"width: %d%%\">", table->columns.items[i].percent);
    }
    buffer_add(out, "\n<thead>");
    for (size_t row = 0; row * table->columns.count < table->texts.count; row++) {
        add_row(out, language, table, row);
        buffer_add(out, row == 0 ? "</thead>\n<tbody>\n" : "");
    }
    buffer_add(out, "</tbody>\n</table></div>\n");
}

static void add_pairs(struct buffer *out, const struct part *pairs) {
    buffer_add(out, "<p class=\"pairs\">");
    for (size_t i = 0; i < pairs->columns.count; i++) {
        add_text(out, "<span><b>", pairs->texts.items[i], "</b>");
        add_text(out, "<i>", pairs->texts.items[pairs->columns.count + i], "</i></span>");
    }
    buffer_add(out, "</p>\n");
}

static void add_part(struct buffer *out, enum language language, const struct part *part) {
    switch (part->kind) {
    case PART_BLANKS:
        add_blanks(out, part);
        break;
    case PART_TABLE:
        add_table(out, language, part);
        break;
    case PART_PAIRS:
        add_pairs(out, part);
        break;
    case PART_ROOM:
        add_text(out, "<p class=\"room\">", part->texts.items[0], " ");
        add_text(out, "<span class=\"on-screen\">", message_text(language, MSG_FORM_ON_PAPER),
                 "</span></p>\n");
        break;
    case PART_FIGURE:
        svg_write(&part->figure, language, out);
        break;
    default:
        part_write(part, markups[part->kind], escape_xml, out);
    }
}

/* The buttons, and in attributes all the words that the script shows. */
static void add_controls(struct buffer *out, const struct document *document) {
    static const struct {
        const char *before;
        enum message message;
        const char *after;
    } pieces[] = {
        {" data-no-name=\"", MSG_FORM_NO_NAME, "\""},
        {" data-empty-table=\"", MSG_FORM_EMPTY_TABLE, "\""},
        {" data-no-number=\"", MSG_FORM_NO_NUMBER, "\""},
        {" data-not-kept=\"", MSG_FORM_NOT_KEPT, "\""},
        {" data-sure=\"", MSG_FORM_SURE, "\""},
        {" data-cleared=\"", MSG_FORM_CLEARED, "\""},
        {" data-show-map=\"", MSG_FORM_SHOW_MAP, "\""},
        {" data-hide-map=\"", MSG_FORM_HIDE_MAP, "\">\n"},
        {"<p><button id=\"save\">", MSG_SHEET_SAVE, "</button>"},
        {"", MSG_SHEET_SAVE_HINT, "</p>\n<p id=\"status\" role=\"status\"></p>\n"},
        {"<button id=\"anyway\" hidden>", MSG_FORM_SAVE_ANYWAY, "</button>\n"},
        {"<p><button id=\"clear\">", MSG_FORM_CLEAR, "</button>"},
        {"<span id=\"keeping\">", MSG_FORM_KEPT, "</span></p>\n</div>\n"},
        {"<button id=\"toggle\">", MSG_FORM_SHOW_MAP,
         "</button><aside id=\"view\" hidden></aside>\n"},
    };
    enum language language = document->language;
    add_text(out, "<div id=\"controls\" class=\"on-screen\" data-sheet=\"", document->identity,
             "\"");
    add_text(out, " data-file=\"", document->answer_file, "\"");
    add_text(out, " data-done=\"",
             SAY(language, MSG_FORM_SAVED, {"file", document->answer_file}).text, "\"");
    for (size_t i = 0; i < COUNT_OF(pieces); i++) {
        add_text(out, pieces[i].before, message_text(language, pieces[i].message), pieces[i].after);
    }
    buffer_format(out, "<script>\n%s</script>\n", builtin_find(page_files, "form")->text);
}

void document_write_html(const struct document *document, struct buffer *out) {
    html_begin(document->language, document->items[0].texts.items[0],
               builtin_find(page_files, "style")->text, out);
    bool is_in_map = false;
    for (size_t i = 0; i < document->count; i++) {
        const struct part *part = &document->items[i];
        if (part->is_of_map != is_in_map) {
            buffer_add(out, is_in_map ? "</section>\n" : "<section id=\"map\">\n");
            is_in_map = part->is_of_map;
        }
        if (part->saved != NULL) {
            add_text(out, "<div data-saved=\"", part->saved, "\">");
        }
        add_part(out, document->language, part);
        buffer_add(out, part->saved != NULL ? "</div>\n" : "");
    }
    if (document->answer_file != NULL) {
        add_controls(out, document);
    }
    buffer_add(out, "</body>\n</html>\n");
}
