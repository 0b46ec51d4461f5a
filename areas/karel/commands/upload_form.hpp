#pragma once

/// Tells what a setter has to choose in omegaUp's upload form.

#include "json_reply.hpp"
#include "jugada/karel_judge/pack.hpp"

namespace jugada::commands {

report::Paragraph form_in_words(const karel::UploadForm& form);
Json form_json(const karel::UploadForm& form);

}  // namespace jugada::commands
