#pragma once

#include "preview/model/open_map.h"

#include <QTreeWidget>

namespace tile13::preview {

/// The map's layers by what the game makes of them. Unticking one hides it in the preview, and nowhere else.
class LayersPanel : public QTreeWidget {
public:
    explicit LayersPanel(OpenMap& openMap);

private:
    void refresh();

    OpenMap& m_map;
};

} // namespace tile13::preview
