#pragma once

#include "core/rip/options.h"

#include <QWidget>

class QBoxLayout;
class QCheckBox;
class QLineEdit;
class QSpinBox;

namespace tile13::preview {

/// The settings of a rip: a row for the picture, and a row for its tiles.
class RipControls : public QWidget {
    Q_OBJECT

public:
    RipControls();

    [[nodiscard]] rip::Options options() const;

    /// An empty one is the whole picture.
    void setCrop(const QRect& crop);
    void setTransparent(Rgba colour);

    /// This is no change of the settings.
    void showFoundOffset(QPoint offset);

Q_SIGNALS:
    void changed();

private:
    void addPictureRow(QBoxLayout& row);
    void addTileRow(QBoxLayout& row);
    QSpinBox* addNumber(QBoxLayout& row, const QString& caption, const char* name, int least, int most,
                        int value = 0) const;
    QCheckBox* addSwitch(QBoxLayout& row, const QString& caption) const;

    QSpinBox* m_cropX = nullptr;
    QSpinBox* m_cropY = nullptr;
    QSpinBox* m_cropWidth = nullptr;
    QSpinBox* m_cropHeight = nullptr;
    QSpinBox* m_scale = nullptr;
    QLineEdit* m_transparent = nullptr;
    QCheckBox* m_zeroIsTransparent = nullptr;
    QSpinBox* m_tileWidth = nullptr;
    QSpinBox* m_tileHeight = nullptr;
    QSpinBox* m_offsetX = nullptr;
    QSpinBox* m_offsetY = nullptr;
    QCheckBox* m_findsOffset = nullptr;
    QSpinBox* m_maxTiles = nullptr;
    QCheckBox* m_reduces = nullptr;
    QCheckBox* m_mirrors = nullptr;
};

} // namespace tile13::preview
