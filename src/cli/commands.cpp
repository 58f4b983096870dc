#include "cli/commands.hpp"

#include <algorithm>

#include "core/text.hpp"

namespace facespace::cli {
namespace {

constexpr const char* kNoFace = "No face was found.";

void write_text(const std::filesystem::path& path, const std::string& text) {
  write_file(path, Blob(text.begin(), text.end()));
}

std::string leak_warning(const Report& report) {
  if (report.leaked == 0) return "";
  return "Warning: " + counted(report.leaked, "test photo is", "test photos are") +
         " identical to a training photo, which flatters the rates.\n";
}

/// The faces that train a model, once the others have been reported.
Roster training_faces(Job& job) {
  job.skip_faceless(job.project.roster(job.project.framing));
  return job.project.training_roster(job.project.framing);
}

Output evaluate(Job& job) {
  job.load();
  const Roster roster = job.project.roster(job.project.framing);
  ask::Evaluate request{job.data(roster), job.choice(), job.split(roster), {}, job.arguments.strictness};
  if (!job.arguments.strangers.empty()) {
    for (const SharedFace& face : job.loader.load(job.arguments.strangers, job.search(), false).faces) {
      request.strangers.push_back(face->portrait(job.project.framing));
    }
  }
  if (job.project.training_roster(job.project.framing).faces.empty()) job.skip_faceless(roster);
  const Report report = call(job.engine, request);
  job.skip_faceless(roster, report.answers);
  Output output{report_json(report), "Trained on " + counted(report.train, "photo") + " of " +
                                         counted(report.people, "person", "people") + "; dimensions " +
                                         by(report.dimensions) + ".\n" +
                                         table_text(comparison_table({report}, job.methods))};
  if (report.strangers > 0) {
    output.text += "With the threshold, " + output.json["named_correctly"].dump() +
                   " test photos were named rightly, and " + std::to_string(report.strangers_named) + " of " +
                   counted(report.strangers, "stranger") + " got a name.\n";
  }
  output.text += leak_warning(report);
  return output;
}

Output compare(Job& job) {
  job.load(true);
  const Roster roster = job.project.roster(job.project.framing);
  std::vector<Report> reports;
  Output output;
  for (const MethodInfo& method : job.methods) {
    reports.push_back(call(
        job.engine, ask::Evaluate{job.data(roster), {method.id, job.project.settings[method.id]}, job.split(roster)}));
    output.json["methods"].push_back(report_json(reports.back()));
  }
  job.skip_faceless(roster, reports.front().answers);
  const Table table = comparison_table(reports, job.methods);
  if (!job.arguments.output.empty()) write_text(job.arguments.output, to_csv(table));
  output.text = table_text(table) + leak_warning(reports.front());
  return output;
}

/// Reads each PHOTO and lets `describe` give its "faces".
Output each_photo(Job& job, Search search, const std::function<Output(const Found&)>& describe) {
  std::vector<Item> items;
  items.reserve(job.arguments.more.size());
  for (const std::string& path : job.arguments.more) items.push_back({file_at(path), -1, path, {}});
  const auto found = job.loader.read(items, search);
  Output output{{{"photos", Json::array()}}, {}};
  for (int i = 0; i < count(items); ++i) {
    const auto& photo = found[i];
    if (!photo) continue;
    const Output faces = photo->points.empty() && search == Search::all_faces
                             ? Output{Json::array(), std::string("  ") + kNoFace + "\n"}
                             : describe(*photo);
    output.json["photos"].push_back(
        {{"file", items[i].path}, {"width", photo->width}, {"height", photo->height}, {"faces", faces.json}});
    if (faces.json.empty()) output.json["photos"].back()["note"] = kNoFace;
    output.text += items[i].path + "\n" + faces.text;
  }
  if (output.json["photos"].empty()) throw InputError("None of the photos could be read.");
  return output;
}

Output detect(Job& job) {
  return each_photo(job, Search::all_faces, [](const Found& photo) {
    Output faces{Json::array(), {}};
    for (const Landmarks& points : photo.points) {
      faces.json.push_back({{"box", box_json(face_box(points))}, {"points", points_json(points)}});
      faces.text += "  a face at " + faces.json.back()["box"].dump() + "\n";
    }
    return faces;
  });
}

Output identify(Job& job) {
  job.load();
  const Roster roster = training_faces(job);
  const Framing framing = job.project.framing;
  ask::Inspect request{.data = job.data(roster), .choice = job.choice(), .calibrate = true};
  const Calibration calibration = call(job.engine, request).calibration.value_or(Calibration());
  return each_photo(job, framing == Framing::aligned ? Search::all_faces : job.search(), [&](const Found& photo) {
    request.faces.clear();
    for (const Face& face : photo.faces) request.faces.push_back(face.portrait(framing));
    Output faces{Json::array(), {}};
    for (const Ranking& ranking : call(job.engine, request).rankings) {
      Json matches;
      for (const Match& match : ranking) {
        matches.push_back({{"name", roster.people[match.person].name},
                           {"score", calibration.strength(match.score)},
                           {"distance", rounded(match.distance)},
                           {"nearest", roster.faces[match.photo]->file}});
      }
      const float strength = calibration.strength(ranking.front().score);
      const bool named = strength >= job.arguments.strictness;
      const std::string& best = roster.people[ranking.front().person].name;
      const Box whole{0, 0, static_cast<float>(photo.width), static_cast<float>(photo.height)};
      const Json box = box_json(framing == Framing::aligned ? face_box(photo.points[faces.json.size()]) : whole);
      faces.json.push_back({{"box", box}, {"name", named ? Json(best) : Json()}, {"matches", matches}});
      faces.text += "  " + (named ? best + " (score " : "unknown (nearest " + best + ", score ") + fixed(strength, 2) +
                    ") at " + box.dump() + "\n";
    }
    return faces;
  });
}

Output list(Job& job) {
  job.load();
  const Roster roster = job.project.roster(job.project.framing);
  job.skip_faceless(roster);
  Output output{{{"people", Json::array()}}, {}};
  Table table{{"Person", "Photos"}, {}};
  for (const std::vector<int>& faces : group_by_label(roster.gallery.labels)) {
    const auto photos =
        std::ranges::count_if(faces, [&](int i) { return roster.faces[i]->usable(job.project.framing); });
    if (photos == 0) continue;
    const std::string& name = roster.people[roster.gallery.labels[faces.front()]].name;
    output.json["people"].push_back({{"name", name}, {"photos", photos}});
    table.rows.push_back({name, std::to_string(photos)});
  }
  if (table.rows.empty()) throw InputError("There are no named faces in " + job.arguments.data + ".");
  output.text = table_text(table);
  return output;
}

Output reproduce(Job& job) {
  if (!job.arguments.framing) job.arguments.framing = Framing::as_is;
  job.load(true);
  Output output;
  for (const Figure& figure :
       call(job.engine, ask::Reproduce{job.data(job.project.roster(job.project.framing))}).figures) {
    const Table table = tabulate(figure);
    output.json["tables"].push_back({{"id", figure.id},
                                     {"title", figure.title},
                                     {"caption", figure.caption},
                                     {"header", table.header},
                                     {"rows", table.rows}});
    output.text += figure.title + "\n" + wrapped(figure.caption) + "\n" + table_text(table) + "\n";
  }
  return output;
}

/// What `figures` trains on and shows: the split's first round, or everything if there is nothing to test.
ask::Inspect showcase(Job& job, const Roster& roster, const std::vector<Round>& plan) {
  const Framing framing = job.project.framing;
  ask::Inspect request{.data = job.data(job.project.training_roster(framing)), .choice = job.choice(), .figures = true};
  request.faces = {roster.gallery.faces[plan.empty() ? 0 : plan.front().test.front()]};
  if (!plan.empty() && job.arguments.split) {
    std::vector<int> train = plan.front().train;
    std::erase_if(train, [&](int i) { return !roster.faces[i]->usable(framing); });
    request.data.gallery = roster.gallery.subset(train);
  }
  if (const std::string& path = job.arguments.face; !path.empty()) {
    const Face face = call(job.engine, ask::Read{{file_at(path), -1, path, {}}, job.search()}).faces.front();
    if (!face.usable(framing)) throw InputError("No face was found in " + path + ".");
    request.faces = {face.portrait(framing)};
  }
  return request;
}

Output figures(Job& job) {
  job.load();
  const Roster roster = job.project.roster(job.project.framing);
  job.skip_faceless(roster);
  if (roster.faces.empty()) throw InputError("There are no named faces to learn from.");
  const std::vector<Round> plan = rounds(job.split(roster), roster.gallery.labels, roster.held_out);
  std::vector<Figure> all = call(job.engine, showcase(job, roster, plan)).figures;
  if (!plan.empty())
    std::ranges::move(call(job.engine, ask::Chart{job.data(roster), job.choice(), job.split(roster)}).figures,
                      std::back_inserter(all));
  Output output;
  for (const Figure& figure : all) {
    const auto* grid = std::get_if<Grid>(&figure.body);
    const auto path = std::filesystem::path(job.arguments.output) / (figure.id + (grid != nullptr ? ".png" : ".csv"));
    Json entry{{"file", path.string()}, {"title", figure.title}, {"caption", figure.caption}};
    if (grid != nullptr) {
      write_file(path, call(job.engine, ask::EncodePng{paint(*grid)}).bytes);
      for (const Tile& tile : grid->tiles) entry["labels"].push_back(tile.label);
    } else {
      write_text(path, to_csv(tabulate(figure)));
    }
    output.json["files"].push_back(entry);
    output.text += path.string() + "  " + figure.title + "\n";
  }
  return output;
}

Output wrote(const Job& job, const File& file) {
  write_file(job.arguments.output, file.bytes);
  return {{{"file", job.arguments.output}}, "Wrote " + job.arguments.output + "\n"};
}

Output export_arrays(Job& job) {
  if (job.arguments.method.empty()) job.arguments.method = "eigenfaces";
  job.load();
  const Roster roster = training_faces(job);
  ask::Export request{job.data(roster), job.choice(), {}};
  std::ranges::transform(roster.people, std::back_inserter(request.names), &Person::name);
  return wrote(job, call(job.engine, request));
}

Output save(Job& job) {
  job.load(true);
  for (const std::string& more : job.arguments.more) job.project.merge(job.loader.load(more, Search::main_face));
  // A project is passed around, so it keeps no paths.
  for (SharedFace& face : job.project.faces) {
    Face kept = *face;
    kept.file = std::filesystem::path(kept.file).filename().string();
    face = std::make_shared<const Face>(std::move(kept));
  }
  return wrote(job, call(job.engine, ask::Save{job.project}));
}

Output list_methods(Job& job) {
  Output output;
  for (const MethodInfo& method : job.methods) {
    Json entry{{"id", method.id}, {"title", method.title}, {"citation", method.citation}};
    output.text += method.id + ": " + method.title + " (" + method.citation + ")\n";
    for (const Parameter& parameter : method.parameters) {
      const std::string allowed = parameter.choices.empty() ? compact(parameter.low) + " to " + compact(parameter.high)
                                                            : join(parameter.choices, "|");
      entry["settings"].push_back({{"key", parameter.key}, {"allowed", allowed}, {"default", parameter.fallback}});
      output.text +=
          "  " + parameter.key + ": " + parameter.label + "; " + allowed +
          (parameter.fallback.empty() ? "; in place of " + parameter.overrides : "; default " + parameter.fallback) +
          "\n";
    }
    output.json["methods"].push_back(entry);
  }
  return output;
}

}  // namespace

Output run_command(Job& job) {
  static const std::map<std::string, Output (*)(Job&)> kCommands{
      {"evaluate", evaluate}, {"compare", compare},     {"identify", identify}, {"detect", detect},
      {"list", list},         {"reproduce", reproduce}, {"figures", figures},   {"export", export_arrays},
      {"save", save},         {"methods", list_methods}};
  return kCommands.at(job.arguments.command)(job);
}

}  // namespace facespace::cli
