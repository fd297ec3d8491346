#include "preview/rip/rip_controls.h"

#include "core/image/palette.h"
#include "preview/qt_image.h"
#include "preview/widgets.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QSpinBox>

namespace tile13::preview {
namespace {

constexpr int longestCropSide = 99'999;

/// Nothing where the box is at 0, and shows a word instead.
std::optional<int> givenIn(const QSpinBox* box)
{
    return box->value() > 0 ? std::optional(box->value()) : std::nullopt;
}

} // namespace

RipControls::RipControls()
{
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    for (const auto fill : {&RipControls::addPictureRow, &RipControls::addTileRow}) {
        auto* row = new QHBoxLayout;
        rows->addLayout(row);
        (this->*fill)(*row);
        row->addStretch();
    }
}

void RipControls::addPictureRow(QBoxLayout& row)
{
    m_cropX = addNumber(row, tr("Crop at"), "cropX", 0, longestCropSide);
    m_cropY = addNumber(row, ",", "cropY", 0, longestCropSide);
    m_cropWidth = addNumber(row, tr("size"), "cropWidth", 0, longestCropSide);
    m_cropHeight = addNumber(row, "×", "cropHeight", 0, longestCropSide);
    for (QSpinBox* side : {m_cropWidth, m_cropHeight})
        side->setSpecialValueText(tr("All"));
    addButton(&row, tr("Whole"), this, [this] { setCrop({}); });
    m_scale = addNumber(row, tr("Enlarged by"), "scale", 0, rip::largestScale);
    m_scale->setSpecialValueText(tr("Find it"));

    row.addWidget(new QLabel(tr("Transparent")));
    row.addWidget(m_transparent = new QLineEdit);
    m_transparent->setObjectName("transparent");
    m_transparent->setPlaceholderText("RRGGBB");
    m_transparent->setClearButtonEnabled(true);
    m_transparent->setMaximumWidth(fontMetrics().horizontalAdvance("#RRGGBB") * 2);
    connect(m_transparent, &QLineEdit::textChanged, this, &RipControls::changed);
    m_zeroIsTransparent = addSwitch(row, tr("Index 0 too"));
}

void RipControls::addTileRow(QBoxLayout& row)
{
    m_tileWidth = addNumber(row, tr("Tile"), "tileWidth", 1, rip::longestTileSide, rip::defaultTileSize.width());
    m_tileHeight = addNumber(row, "×", "tileHeight", 1, rip::longestTileSide, rip::defaultTileSize.height());
    m_offsetX = addNumber(row, tr("Offset"), "offsetX", 0, rip::longestTileSide);
    m_offsetY = addNumber(row, ",", "offsetY", 0, rip::longestTileSide);
    m_findsOffset = addSwitch(row, tr("Find it"));
    for (QSpinBox* box : {m_offsetX, m_offsetY})
        connect(m_findsOffset, &QCheckBox::toggled, box, &QSpinBox::setDisabled);
    m_maxTiles = addNumber(row, tr("Limit"), "maxTiles", 0, rip::mostTiles);
    m_maxTiles->setSpecialValueText(tr("None"));
    m_reduces = addSwitch(row, tr("Reduce"));
    m_mirrors = addSwitch(row, tr("Match mirrors"));
}

QSpinBox* RipControls::addNumber(QBoxLayout& row, const QString& caption, const char* name, int least, int most,
                                 int value) const
{
    auto* box = new QSpinBox;
    box->setObjectName(name);
    box->setRange(least, most);
    box->setValue(value);
    box->setKeyboardTracking(false);
    connect(box, &QSpinBox::valueChanged, this, &RipControls::changed);
    row.addWidget(new QLabel(caption));
    row.addWidget(box);
    return box;
}

QCheckBox* RipControls::addSwitch(QBoxLayout& row, const QString& caption) const
{
    auto* box = new QCheckBox(caption);
    connect(box, &QCheckBox::toggled, this, &RipControls::changed);
    row.addWidget(box);
    return box;
}

rip::Options RipControls::options() const
{
    constexpr int toTheEdge = static_cast<int>(maxImagePixels);
    const QRect crop(m_cropX->value(), m_cropY->value(), givenIn(m_cropWidth).value_or(toTheEdge),
                     givenIn(m_cropHeight).value_or(toTheEdge));
    const std::optional<int> scale = givenIn(m_scale);
    return {.tileSize = {m_tileWidth->value(), m_tileHeight->value()},
            .offset = m_findsOffset->isChecked() ? std::nullopt
                                                 : std::optional(QPoint(m_offsetX->value(), m_offsetY->value())),
            .maxTiles = givenIn(m_maxTiles),
            .zeroIsTransparent = m_zeroIsTransparent->isChecked(),
            .matchesMirrors = m_mirrors->isChecked(),
            .reduces = m_reduces->isChecked(),
            .crop = crop != QRect(0, 0, toTheEdge, toTheEdge) ? std::optional(crop) : std::nullopt,
            .scale = scale ? std::optional(QSize(*scale, *scale)) : std::nullopt,
            .transparent = hexColour(m_transparent->text().trimmed())};
}

void RipControls::setCrop(const QRect& crop)
{
    const QRect part = crop & QRect(0, 0, longestCropSide, longestCropSide);
    {
        const QSignalBlocker quiet(this);
        m_cropX->setValue(part.x());
        m_cropY->setValue(part.y());
        m_cropWidth->setValue(part.width());
        m_cropHeight->setValue(part.height());
    }
    Q_EMIT changed();
}

void RipControls::setTransparent(Rgba colour)
{
    m_transparent->setText(toQColor(colour).name().toUpper());
}

void RipControls::showFoundOffset(QPoint offset)
{
    const QSignalBlocker quiet(this);
    m_offsetX->setValue(offset.x());
    m_offsetY->setValue(offset.y());
}

} // namespace tile13::preview
