#include "page_reply.hpp"

#include "json_reply.hpp"

namespace jugada::commands {
namespace {

struct BlockWriter {
  Language language;

  Json line(const Message& message) const {
    return json_list(to_spans(message, language), [](const Span& span) {
      return span.is_formula ? Json{{"text", span.text}, {"tex", report::to_tex(span.text)}}
                             : Json{{"text", span.text}};
    });
  }
  Json lines(const std::vector<Message>& messages) const {
    return json_list(messages, [this](const Message& message) { return line(message); });
  }

  Json operator()(const report::Heading& block) const { return {{"kind", "heading"}, {"lines", lines({block.text})}}; }
  Json operator()(const report::Paragraph& block) const {
    return {{"kind", "paragraph"}, {"lines", lines(block.lines)}};
  }
  Json operator()(const report::Listing& block) const { return {{"kind", "listing"}, {"lines", lines(block.lines)}}; }
  Json operator()(const report::Table& block) const {
    return {{"kind", "table"},
            {"header", lines(block.header)},
            {"rows", json_list(block.rows, [this](const std::vector<Message>& row) { return lines(row); })},
            {"text_columns", block.text_columns}};
  }
  Json operator()(const report::Figure& /*block*/) const { return {{"kind", "figure"}}; }
};

}  // namespace

std::string for_page(std::string_view json, const report::Document& document, Language language) {
  const Json blocks =
      json_list(document.blocks, [&](const report::Block& block) { return std::visit(BlockWriter{language}, block); });
  return json_reply({{"answer", json.empty() ? Json() : Json::from_text(std::string(json))}, {"blocks", blocks}})
      .whole_text();
}

}  // namespace jugada::commands
