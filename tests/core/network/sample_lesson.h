#pragma once

#include "core/model/question/question.h"

#include <QBuffer>
#include <QImage>
#include <QPainter>

namespace duelo::test {

/** A PNG of a disc, with a note in the file that no browser should get. */
inline Picture discPicture(Qt::GlobalColor color)
{
    QImage image(1600, 600, QImage::Format_RGB32);
    image.fill(Qt::lightGray);
    QPainter painter(&image);
    painter.setBrush(color);
    painter.drawEllipse(QPoint(800, 300), 250, 250);
    painter.end();
    image.setText("Comment", "private note");
    QBuffer file;
    image.save(&file, "png");
    return Picture(file.data());
}

/** One question of each kind, with a listing, a diagram and a picture. Their keys are B; A and C; and A. */
inline Questions sampleLesson()
{
    Question listing("O que `main` imprime? <b>Sem</b> executar.\n```java\nclass Gato extends Animal {\n"
                     "    String falar() { return \"miau\"; } // sobrescreve\n}\nAnimal a = new Gato();\n"
                     "System.out.println(a.falar());\n```",
                     {{"`...`", false},
                      {"`miau`", true},
                      {"Nada: o código não compila, pois `Animal` não declara o método", false},
                      {"```java\nException in thread \"main\"\n    at Main.main\n```", false}});
    listing.setTopic("Polimorfismo");
    listing.setExplanation("Decide a classe real do objeto, que é `Gato`.\n![Disco verde](chave.png)");
    listing.setPictures({{"chave.png", discPicture(Qt::darkGreen)}});

    Question diagram("Quais afirmações o diagrama sustenta?\n```mermaid\nclassDiagram\nAnimal <|-- Gato\n"
                     "Animal <|-- Cachorro\nDono o-- Animal\nAnimal : +falar() String\nGato : -vidas int\n```",
                     {{"`Gato` é um `Animal`", true},
                      {"`Dono` herda de `Animal`", false},
                      {"`vidas` é privado", true},
                      {"`Cachorro` é um `Gato`", false}},
                     *QuestionKind::findById("several"));
    diagram.setExplanation("O triângulo vazio indica herança.");

    Question picture("O disco é azul.\n![Um disco sobre fundo cinza](azul.png)",
                     {{"Verdadeiro", true}, {"Falso", false}}, *QuestionKind::findById("true-false"));
    picture.setPictures({{"azul.png", discPicture(Qt::blue)}});

    Questions questions = {listing, diagram, picture};
    for (Question &question : questions)
        question.setFixedOrder(true);
    return questions;
}

} // namespace duelo::test
