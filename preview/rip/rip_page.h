#pragma once

#include "core/base/background_task.h"
#include "core/rip/rip_files.h"
#include "preview/rip/picture_view.h"

class QBoxLayout;
class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;
class QSlider;
class QSpinBox;

namespace tile13::preview {

/// Rips pictures, again at each change of a setting, and shows the rip as the article's ripper did.
class RipPage : public QWidget {
    Q_OBJECT

public:
    RipPage();

    void open(const QStringList& paths);
    void saveTo(const QString& folder);

Q_SIGNALS:
    void mapRequested(const QString& path);
    void closed();

private:
    QSpinBox* addNumber(QBoxLayout& row, const QString& caption, const char* name, int least, int most,
                        int value) const;
    QCheckBox* addSwitch(QBoxLayout& row, const QString& caption) const;
    [[nodiscard]] rip::Options options() const;
    void rip();
    void draw();
    void play();

    QStringList m_paths;
    std::vector<rip::Source> m_sources;
    std::shared_ptr<const rip::Library> m_library;
    QStringList m_savedMaps;

    QSpinBox* m_tileWidth;
    QSpinBox* m_tileHeight;
    QSpinBox* m_offsetX;
    QSpinBox* m_offsetY;
    QSpinBox* m_maxTiles;
    QCheckBox* m_findsOffset;
    QCheckBox* m_mirrors;
    QCheckBox* m_reduces;
    QCheckBox* m_zeroIsTransparent;
    QCheckBox* m_fresh;
    QComboBox* m_picture;
    QSlider* m_progress;
    QBoxLayout* m_pair; ///< The original and the rebuilt picture, side by side or stacked.
    PictureView* m_original;
    PictureView* m_page;
    PictureView* m_rebuilt;
    QLabel* m_status;
    QPushButton* m_openResult;

    BackgroundTask m_ripper;
    BackgroundTask m_painter;
    BackgroundTask m_saver;
};

} // namespace tile13::preview
