#include "exercises/worksheets/document.h"
#include "figures/web_page.h"
#include "text/escape.h"

static const char style[] =
    "@page { margin: 15mm; }\n"
    "body { font: 10.5pt/1.35 Helvetica, Arial, sans-serif; color: #1a1a1a; background: #fff;\n"
    "  max-width: 180mm; margin: 0 auto; padding: 8mm; overflow-wrap: anywhere; }\n"
    "@media print { body { padding: 0 1px; } }\n"
    "h1 { font-size: 17pt; margin: 0 0 2mm; }\n"
    "h2 { font-size: 12pt; margin: 4mm 0 1.5mm; break-after: avoid; }\n"
    "p { margin: 2mm 0; }\n"
    "svg { display: block; margin: 2mm auto; max-width: 100%; max-height: 170mm; height: auto; }\n"
    "table { border-collapse: collapse; table-layout: fixed; margin: 2mm 0; }\n"
    "th, td { border: 1px solid #666; padding: 0.6mm 1.5mm; text-align: left; }\n"
    "tr, .lines { break-inside: avoid; }\n"
    ".center { text-align: center; }\n"
    ".writing td { height: 6.5mm; }\n"
    ".lines { padding-left: 6mm; text-indent: -6mm; }\n"
    ".blanks { display: flex; gap: 3mm; margin: 5mm 0 3mm; }\n"
    ".blanks i { flex: 1; border-bottom: 1px solid #666; }\n"
    ".blanks i:first-of-type { flex: 2; }\n";

static const struct text_markup markups[] = {
    [PART_TITLE] = {"<h1>", "", "", "", "</h1>\n"},
    [PART_HEADING] = {"<h2>", "", "", "", "</h2>\n"},
    [PART_PARAGRAPH] = {"<p>", "", "", "", "</p>\n"},
    [PART_LINES] = {"<p class=\"lines\"><b>", "</b>", "<br>\n", "", "</p>\n"},
    [PART_BLANKS] = {"<p class=\"blanks\"><span>", "</span><i></i>", "<span>", "</span><i></i>",
                     "</p>\n"},
};

static void add_row(struct buffer *out, const struct part *table, size_t row) {
    const char *tag = row == 0 ? "th" : "td";
    buffer_add(out, "<tr>");
    for (size_t i = 0; i < table->columns.count; i++) {
        buffer_format(out, "<%s%s>", tag,
                      table->columns.items[i].is_centered ? " class=\"center\"" : "");
        escape_xml(out, table->texts.items[row * table->columns.count + i]);
        buffer_format(out, "</%s>", tag);
    }
    buffer_add(out, "</tr>\n");
}

static void add_table(struct buffer *out, const struct part *table) {
    int total = 0;
    for (size_t i = 0; i < table->columns.count; i++) {
        total += table->columns.items[i].percent;
    }
    buffer_format(out, "<table%s style=\"width: %d%%\">\n",
                  table->is_for_writing ? " class=\"writing\"" : "", total);
    for (size_t i = 0; i < table->columns.count; i++) {
        buffer_format(out, "<col style=\"width: %s%%\">",
                      length_text(100.0 * table->columns.items[i].percent / total).text);
    }
    buffer_add(out, "\n<thead>");
    for (size_t row = 0; row * table->columns.count < table->texts.count; row++) {
        add_row(out, table, row);
        buffer_add(out, row == 0 ? "</thead>\n<tbody>\n" : "");
    }
    buffer_add(out, "</tbody>\n</table>\n");
}

void document_write_html(const struct document *document, struct buffer *out) {
    html_begin(document->language, document->items[0].texts.items[0], style, out);
    for (size_t i = 0; i < document->count; i++) {
        const struct part *part = &document->items[i];
        if (part->kind == PART_TABLE) {
            add_table(out, part);
        } else if (part->kind == PART_FIGURE) {
            svg_write(&part->figure, document->language, out);
        } else {
            part_write(part, markups[part->kind], escape_xml, out);
        }
    }
    buffer_add(out, "</body>\n</html>\n");
}
