#include "ui/views/paper_view.hpp"

namespace facespace::ui {

void PaperView::want_charts(const Choice& choice) {
  if (inspection() != nullptr) charts_.want(work, {.choice = choice, .split = work.snapshot()->split()});
}

void PaperView::charts(float least_width) {
  if (!charts_.reply)
    return ui.card([&] { caption(ui, charts_.failure.empty() ? "Testing on unseen photos…" : charts_.failure); });
  std::vector<Draw> cards;
  for (const Figure& chart : charts_.reply->figures) cards.emplace_back([&] { show_figure(ui, work, chart); });
  ui.cards(cards, least_width);
}

void PaperView::reproduce() {
  const Project& faces = on_own_people_ ? work.project : work.sample;
  reproducing_ = true;
  tables_.clear();
  work.workers.ask(Lane::back, ask::Reproduce{{Framing::as_is, faces.roster(Framing::as_is).gallery}},
                   [this](std::optional<Reply> reply) {
                     reproducing_ = false;
                     if (!reply) return;
                     if (const auto* failure = std::get_if<Failure>(&*reply)) return work.say({failure->message, true});
                     tables_ = std::get<Figures>(std::move(*reply)).figures;
                   });
}

void PaperView::reproduction() {
  ui.card([&] {
    heading(ui, "Check the papers");
    caption(ui,
            "Recompute both papers' tables under their own settings, with photos as is, beside the printed figures.");
    if (work.has_own_faces()) on_own_people_ ^= toggle(ui, "Use these people, not the sample", on_own_people_);
    on_own_people_ &= work.has_own_faces();
    if (button(ui, "Reproduce",
               {.look = ButtonStyle::Look::primary, .shown = reproducing_ ? "Working…" : "Reproduce"}) &&
        !reproducing_)
      reproduce();
  });
  for (const Figure& table : tables_) ui.card([&] { show_figure(ui, work, table); });
}

}  // namespace facespace::ui
