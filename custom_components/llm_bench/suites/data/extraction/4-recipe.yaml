# Model-written.
tags: recipe
schema:
  type: object
  properties:
    title: {type: string}
    servings: {type: [integer, "null"]}
    minutes: {type: integer, description: Всё время приготовления}
    ingredients:
      type: array
      items:
        type: object
        properties:
          name: {type: string}
          amount: {type: number}
          unit: {type: string, enum: [g, ml, pcs, tbsp, tsp]}
        required: [name, amount, unit]
        additionalProperties: false
  required: [title, servings, minutes, ingredients]
  additionalProperties: false
documents:
  - id: recipe-casserole
    text: |
      Творожная запеканка
      На 6 порций, готовится 1 ч 15 мин.
      Творог — 0,5 кг, яйца — 3 шт., манка — 4 ст. л., сметана — 120 г.
      Всё смешать, дать постоять и запекать 45 минут при 180 градусах.
    expect:
      title: Творожная запеканка
      servings: 6
      minutes: 75
      ingredients:
        - {name: творог, amount: 500, unit: g}
        - {name: яйца, amount: 3, unit: pcs}
        - {name: манка, amount: 4, unit: tbsp}
        - {name: сметана, amount: 120, unit: g}
  - id: recipe-drink
    text: |
      Клюквенный морс у меня занимает полчаса. Беру триста граммов клюквы, полтора литра воды
      и две столовые ложки мёда. Ягоды разминаю, жмых варю пять минут. Сахар не кладу совсем.
    expect:
      title: Клюквенный морс
      servings: null
      minutes: 30
      ingredients:
        - {name: клюква, amount: 300, unit: g}
        - {name: вода, amount: 1500, unit: ml}
        - {name: мёд, amount: 2, unit: tbsp}
  - id: recipe-porridge
    text: |
      «Пшённая каша», завтрак на двоих. Подготовка 10 минут, варка ещё 25.
      - пшено 150 г
      - молоко 400 мл
      - соль ½ ч. л.
      Понадобится кастрюля с толстым дном на 2 л.
    expect:
      title: Пшённая каша
      servings: 2
      minutes: 35
      ingredients:
        - {name: пшено, amount: 150, unit: g}
        - {name: молоко, amount: 400, unit: ml}
        - {name: соль, amount: 0.5, unit: tsp}
  - id: recipe-stew
    text: |
      Тушёная говядина. От начала до конца два с половиной часа, зато хватит на восемь порций.
      Нужно 1,2 кг говядины, четыре моркови и чайная ложка паприки. Первые 10 минут мясо
      обжаривают на сухой сковороде, потом томят под крышкой.
    expect:
      title: Тушёная говядина
      servings: 8
      minutes: 150
      ingredients:
        - {name: говядина, amount: 1200, unit: g}
        - {name: морковь, amount: 4, unit: pcs}
        - {name: паприка, amount: 1, unit: tsp}
