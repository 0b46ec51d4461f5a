#include "class_files.hpp"

#include <memory>

#include "jugada/core/text.hpp"
#include "jugada/karel_judge/zip.hpp"
#include "jugada/messages/karel_setting.hpp"

namespace jugada::karel {
namespace {

constexpr std::size_t kMostClassFiles = 100'000;
constexpr std::size_t kDeepestFolder = 12;
constexpr int kMostNestedZips = 2;

bool is_left_by_system(const std::string& name) {
  const std::string lower = to_lower(name);
  return name.starts_with('.') || name.starts_with("~$") || lower == "__macosx" || lower == "thumbs.db" ||
         lower == "desktop.ini";
}

struct ClassLister {
  std::vector<ClassFile> files;
  std::vector<UnmatchedFile>& unmatched;

  /// `above` is the folder as the class has it, and `where` its path in `source`.
  void add_folder(const std::shared_ptr<const Folder>& source, const std::string& where, const ClassFile& above,
                  int zips) {
    const std::size_t before = files.size();
    for (const std::string& name : source->list(where)) {
      if (!is_left_by_system(name)) {
        add_entry(source, where == "." ? name : where + "/" + name,
                  {above.path.empty() ? name : above.path + "/" + name, above.folders, name}, zips);
      }
    }
    if (files.size() == before && !above.folders.empty()) {
      files.push_back(above);
    }
    if (files.size() + unmatched.size() > kMostClassFiles) {
      throw InputError(messages::karel_setting::too_many_files(kMostClassFiles));
    }
  }

  void add_entry(const std::shared_ptr<const Folder>& source, const std::string& where, ClassFile entry, int zips) {
    const bool is_folder = source->kind_of(where) == FileKind::folder;
    if (!is_folder && (!to_lower(entry.name).ends_with(".zip") || zips == kMostNestedZips)) {
      entry.read = [source, where] { return source->read(where); };
      files.push_back(std::move(entry));
      return;
    }
    entry.folders.push_back(is_folder ? entry.name : stem_of(entry.name));
    entry.name.clear();
    if (entry.folders.size() > kDeepestFolder) {
      unmatched.push_back({entry.path, messages::karel_setting::too_deep()});
    } else if (is_folder) {
      add_folder(source, where, entry, zips);
    } else if (const std::shared_ptr<const Folder> zip = open_zip(*source, where, entry.path)) {
      add_folder(zip, ".", entry, zips + 1);
    } else {
      files.push_back(std::move(entry));
    }
  }

  std::shared_ptr<const Folder> open_zip(const Folder& source, const std::string& where, const std::string& path) {
    try {
      return std::make_shared<const ZipFolder>(source.read(where), ZipFolder::Root::top);
    } catch (const InputError& error) {
      unmatched.push_back({path, error.message});
      return nullptr;
    }
  }
};

}  // namespace

std::vector<ClassFile> list_class_files(const Folder& folder, std::vector<UnmatchedFile>& unmatched) {
  ClassLister lister{.unmatched = unmatched};
  lister.add_folder({std::shared_ptr<const Folder>(), &folder}, ".", {}, 0);  // That pointer owns nothing.
  return std::move(lister.files);
}

}  // namespace jugada::karel
