// The bytes stand in turn for each file that describes a package.

#include <utility>

#include "jugada/karel_judge/package.hpp"
#include "jugada/karel_judge/tests_file.hpp"
#include "target.hpp"

namespace jugada::fuzz {
namespace {

/// Three cases, and one more file.
class SmallPackage final : public karel::Folder {
 public:
  SmallPackage(std::string path, std::string_view bytes) : path_(std::move(path)), bytes_(bytes) {}

  FileKind kind_of(const std::string& path) const override {
    if (path == "." || path == "cases") {
      return FileKind::folder;
    }
    return path == path_ || path.starts_with("cases/") ? FileKind::file : FileKind::absent;
  }
  std::vector<std::string> list(const std::string& path) const override {
    return path == "cases" ? std::vector<std::string>{"a.1.in", "a.2.in", "b.in"} : std::vector<std::string>();
  }
  std::string read(const std::string& /*path*/) const override { return std::string(bytes_); }

 private:
  std::string path_;
  std::string_view bytes_;
};

}  // namespace

void try_input(std::string_view bytes) {
  for (const char* path : {"testplan", "settings.json", "config.yaml", karel::kTestsFile}) {
    const SmallPackage folder(path, bytes);
    attempt(as_text(bytes), [&] {
      const karel::Package package = karel::read_package(folder);
      ensure(package.groups.back().end == package.cases.size(), "every case has a group");
      ensure(package.total_weight() >= 0, "weights are not negative");
      karel::read_tests_file(folder);
    });
  }
}

}  // namespace jugada::fuzz
