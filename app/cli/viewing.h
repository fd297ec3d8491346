#pragma once

#include "app/cli/console.h"
#include "core/view/snapshot.h"

namespace tile13::cli {

inline void addViewFlag(Flags& flags, view::View& view)
{
    flags.choice("--view", "export|as-is|tiled", view::viewNames, view,
                 "DOS on our export (default), the engine on the file untouched, or Tiled's picture");
}

/// Reports the snapshot's problems, and returns it if it has a picture.
[[nodiscard]] inline std::optional<view::Snapshot> pictureOf(const Selection& selection, view::View view)
{
    view::Snapshot snapshot = view::takeSnapshot(selection, view, view::Depth::Picture);
    report(snapshot.problems);
    return snapshot.hasPicture() ? std::optional(std::move(snapshot)) : std::nullopt;
}

} // namespace tile13::cli
