#pragma once

#include "preview/document.h"

#include <QTreeWidget>

namespace tile13::preview {

/// The map's layers by what the game makes of them. Unticking one hides it in the preview, and nowhere else.
class LayersPanel : public QTreeWidget {
public:
    explicit LayersPanel(Document& document);

private:
    void refresh();

    Document& m_document;
};

} // namespace tile13::preview
